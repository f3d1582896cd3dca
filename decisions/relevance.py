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
    """Each with whether it is similar. Those that are not come last, in the order given."""
    every = [*((each, True) for each in by_words), *((each, False) for each in others)]
    if not (every and meaning.is_ready()):
        return every
    alike = meaning.likeness(question, [text(item) for item, _ in every])
    similar, rest = [], []
    for (item, has_words), likeness in zip(every, alike, strict=True):
        if has_words or likeness >= SIMILAR_FROM:
            similar.append((likeness + FOR_SHARED_WORDS * has_words, item))
        else:
            rest.append((item, False))
    return [*((item, True) for _, item in sorted(similar, key=lambda pair: -pair[0])), *rest]
