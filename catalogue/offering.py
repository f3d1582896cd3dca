"""Puts a topic's options in the order in which one team should weigh them."""

from dataclasses import dataclass

from catalogue import platforms
from catalogue.choices import Ruling
from catalogue.matching import Asked
from catalogue.rulings import Compare, Rule
from catalogue.topics import Entry, Topic

# All in places of the catalogue's own order.
FOR_OWN_PLATFORM = 1.5
FOR_UNNAMED_PLATFORM = -1.5
FOR_OTHER_PLATFORM = -10
FOR_A_WARNING = -5
FOR_A_PITFALL = -5


@dataclass(frozen=True)
class Offer:
    entry: Entry
    # A must-have that it fails or may fail, and why.
    must_have: str = ""
    warning: Ruling | None = None

    @property
    def is_ruled_out(self) -> bool:
        return bool(self.warning and self.warning.is_met is False)


@dataclass(frozen=True)
class Shelf:
    topic: Topic
    # Those that are ruled out come last.
    offers: tuple[Offer, ...]

    @property
    def allowed(self) -> list[Entry]:
        return [each.entry for each in self.offers if not each.is_ruled_out]


def of(topic: Topic, asked: Asked, compare: Compare) -> Shelf:
    rules = [Rule.read(each, topic, compare) for each in asked.must_haves]
    needs = {need for each in topic.options for need in each.needs}
    ours = platforms.mentioned(asked.lines, {*platforms.OTHER_NAMES, *needs})
    ours -= {name for rule in rules for name in rule.opposes}
    # Where the platform is the very question, leaving the team's own is an answer.
    is_the_question = any(map(topic.named, needs & (platforms.CLOUDS | platforms.LANGUAGES)))
    least = FOR_UNNAMED_PLATFORM if is_the_question else FOR_OTHER_PLATFORM
    merits = {}
    for place, entry in enumerate(topic.options):
        offer = _offer(entry, rules)
        merits[offer] = (
            max(_for_platforms(entry, ours), least)
            + FOR_A_WARNING * bool(offer.warning)
            + FOR_A_PITFALL * entry.is_pitfall
            - place
        )
    return Shelf(topic, tuple(sorted(merits, key=lambda each: (each.is_ruled_out, -merits[each]))))


def _offer(entry: Entry, rules: list[Rule]) -> Offer:
    rulings = ((rule.statement, rule.on(entry)) for rule in rules)
    warned = [Offer(entry, must_have, e) for must_have, e in rulings if e and not e.is_met]
    return max(warned, key=lambda each: each.is_ruled_out, default=Offer(entry))


def _for_platforms(entry: Entry, ours: frozenset[str]) -> float:
    missing = set(entry.needs) - ours
    if any(missing & kind and ours & kind for kind in (platforms.CLOUDS, platforms.LANGUAGES)):
        return FOR_OTHER_PLATFORM
    return FOR_UNNAMED_PLATFORM if missing else FOR_OWN_PLATFORM * bool(entry.needs)
