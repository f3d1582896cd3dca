"""Orders a team's records or facts by how much they bear on a question."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from llm import meaning

Item = TypeVar("Item")

SIMILAR_FROM = 0.35
FOR_SHARED_WORDS = 0.15


def ordered(
    question: str, by_words: Sequence[Item], others: Sequence[Item], text: Callable[[Item], str]
) -> list[tuple[Item, bool]]:
    """Nearest first, each with whether it is similar. With no embeddings, in the order given."""
    every = [*((each, True) for each in by_words), *((each, False) for each in others)]
    if not (every and meaning.is_ready()):
        return every
    alike = meaning.likeness(question, [text(item) for item, _ in every])
    scored = [
        (has_words or likeness >= SIMILAR_FROM, likeness + FOR_SHARED_WORDS * has_words, item)
        for (item, has_words), likeness in zip(every, alike, strict=True)
    ]
    scored.sort(key=lambda each: each[:2], reverse=True)
    return [(item, is_similar) for is_similar, _, item in scored]
