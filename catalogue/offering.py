"""Puts a topic's options in the order in which one team should weigh them."""

from collections.abc import Sequence
from dataclasses import dataclass

from catalogue import stated
from catalogue.matching import Asked
from catalogue.rulings import Compare, Rule, Ruling
from catalogue.topics import Entry, Topic

# All in places of the catalogue's own order.
FOR_LIKENESS = 10
FOR_OWN_PLATFORM = 2
FOR_UNNAMED_PLATFORM = -1.5
FOR_OTHER_PLATFORM = -10
FOR_A_DOUBT = -1.5


@dataclass(frozen=True)
class Offer:
    entry: Entry
    # The must-have that it fails, and why.
    fails: str = ""
    reason: str = ""


def of(topic: Topic, asked: Asked, compare: Compare) -> list[Offer]:
    """Those that are ruled out come last."""
    rules = [Rule.read(each, topic, compare) for each in asked.must_haves]
    ours = stated.platforms(asked.lines, {*stated.PLATFORMS, *_needs(topic)})
    alike = compare(asked.body, [f"{e.name}. {e.what} {e.fits}" for e in topic.options])
    placed = []
    for place, (entry, likeness) in enumerate(zip(topic.options, alike, strict=True)):
        rulings = {rule.statement: said for rule in rules if (said := rule.on(entry))}
        merit = FOR_LIKENESS * likeness - place + _for_platforms(entry, ours)
        merit += FOR_A_DOUBT * any(each.is_met is None for each in rulings.values())
        placed.append((_offer(entry, rulings), merit))
    return [offer for offer, _ in sorted(placed, key=lambda pair: (bool(pair[0].fails), -pair[1]))]


def _offer(entry: Entry, rulings: dict[str, Ruling]) -> Offer:
    failed = (Offer(entry, s, each.reason) for s, each in rulings.items() if each.is_met is False)
    return next(failed, Offer(entry))


def _needs(topic: Topic) -> Sequence[str]:
    return [need for each in topic.options for need in each.needs]


def _for_platforms(entry: Entry, ours: frozenset[str]) -> float:
    missing = set(entry.needs) - ours
    if any(missing & rivals and ours & rivals for rivals in (stated.CLOUDS, stated.LANGUAGES)):
        return FOR_OTHER_PLATFORM
    return FOR_UNNAMED_PLATFORM if missing else FOR_OWN_PLATFORM * bool(entry.needs)
