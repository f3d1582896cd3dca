"""The topics that a team has, and the search among them."""

from collections.abc import Sequence
from functools import lru_cache

from catalogue import files, keywords, prepared
from catalogue.matching import Asked, Index, Match
from catalogue.models import OwnTopic
from catalogue.topics import Topic
from llm import meaning

_read = lru_cache(maxsize=1000)(files.read)


def topics(team_id: int) -> dict[str, Topic]:
    """By name."""
    return {each.topic: each for each in (*files.shipped(), *own(team_id))}


def own(team_id: int) -> tuple[Topic, ...]:
    in_use = OwnTopic.objects.filter(team_id=team_id, is_retired=False)
    return tuple(map(_read, in_use.values_list("text", flat=True)))


def nearest(team_id: int, asked: Asked) -> Sequence[Match]:
    """Best first. Only those that `fit` are near enough to go by."""
    return _nearest(own(team_id), asked, by_meaning=prepared.is_ready())


@lru_cache(maxsize=200)
def _nearest(added: tuple[Topic, ...], asked: Asked, *, by_meaning: bool) -> Sequence[Match]:
    return index(added, by_meaning=by_meaning).nearest(asked)


@lru_cache(maxsize=4)
def index(added: tuple[Topic, ...], *, by_meaning: bool) -> Index:
    every = list({each.topic: each for each in (*files.shipped(), *added)}.values())
    if not by_meaning:
        return Index(every, [], None)
    vectors = prepared.vectors() | {each.topic: meaning.of(each.questions) for each in added}
    return Index(every, [vectors[each.topic] for each in every], meaning.of)


def compare(text: str, others: Sequence[str]) -> Sequence[float]:
    """How alike it is to each, up to 1."""
    return meaning.likeness(text, others) if meaning.is_ready() else keywords.likeness(text, others)
