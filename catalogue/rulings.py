"""What the catalogue can say of whether an option meets a must-have."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from statistics import median

from catalogue import stated
from catalogue.topics import Constraint, Entry, Hosting, Licence, Topic, words

# A must-have restates one of a topic's from this likeness. A cue word adds to that.
RESTATES_FROM, FOR_A_CUE = 0.66, 0.2
# How far more than the topic's other options it must point at one, to put that one in doubt.
SUSPECT_FROM = 0.2
# Short of restating one, it may still be this near to it, and this much nearer than to any other.
RESEMBLES_FROM, STANDS_OUT_BY = 0.45, 0.2
SELF_RUN = re.compile(r"self[- ](?:hosted|managed|run)", re.I)
DOES_WITHOUT = re.compile(r"\b(?:no|non|without|instead|replac\w+|from|off)\b|-(?:free|less)", re.I)

# The likeness of a text to each of some others, up to 1.
Compare = Callable[[str, Sequence[str]], Sequence[float]]


@dataclass(frozen=True)
class Ruling:
    # None where a person should look into it.
    is_met: bool | None
    reason: str


@dataclass(frozen=True)
class Rule:
    statement: str
    restates: Constraint | None = None
    # The names of options whose usual drawback it seems to speak of.
    suspects: frozenset[str] = frozenset()
    # It rules out one of the topic's options by name, and so lets the others pass.
    names_one: bool = False

    @classmethod
    def read(cls, statement: str, topic: Topic | None, compare: Compare) -> "Rule":
        if topic is None or stated.is_about_people(statement):
            return cls(statement)
        if any(True for each in topic.options for _ in cls(statement)._by_name(each)):
            return cls(statement, names_one=True)
        alike = {each: _likeness(statement, each, compare) for each in topic.must_haves}
        nearest = max(alike, key=alike.__getitem__, default=None)
        if nearest and alike[nearest] >= RESTATES_FROM:
            return cls(statement, restates=nearest)
        if not stated.is_a_rule(statement):
            return cls(statement)
        return cls(statement, suspects=_suspects(statement, topic, alike, compare) | _likely(alike))

    def on(self, entry: Entry) -> Ruling | None:
        return _gravest([*self._by_name(entry), *self._by_traits(entry), *self._by_topic(entry)])

    def on_option(self, name: str, entries: Sequence[Entry]) -> Ruling | None:
        """For any option, given the entries that it is made of. Its name can show a failure too."""
        hosting = Hosting.SELF_HOSTED if SELF_RUN.search(name) else None
        own = Entry(name, "", hosting=hosting, needs=tuple(sorted(stated.platforms([name]))))
        by_name = () if DOES_WITHOUT.search(name) else (*self._by_name(own), *self._by_traits(own))
        of_entries = (self.on(replace(each, hosting=hosting or each.hosting)) for each in entries)
        return _gravest([*(each for each in by_name if not each.is_met), *filter(None, of_entries)])

    @cached_property
    def _demands(self) -> stated.Demands:
        return stated.demands(self.statement)

    def _by_name(self, entry: Entry) -> Iterator[Ruling]:
        for thing in self._demands.refused:
            said = words(thing)
            is_part = thing[0].isupper() and set(said) <= set(words(entry.name))
            # “Binary floating point” is floating point, but “a second queue” is not every queue.
            forms = [said, said[1:]] if len(said) > 2 else [said]
            if is_part or any(words(each) in forms for each in entry.names):
                yield Ruling(False, f"The must-have rules out {thing}.")
            elif any(stated.is_named(thing, each) for each in entry.needs):
                yield Ruling(False, f"{entry.name} needs {thing}, which the must-have rules out.")

    def _by_traits(self, entry: Entry) -> Iterator[Ruling]:
        wanted, name = self._demands, entry.name
        cloud = next((each for each in entry.needs if each in stated.CLOUDS), "")
        if cloud and (wanted.is_in_house or wanted.is_portable):
            yield Ruling(False, f"{name} runs only on {cloud}.")
        elif cloud and wanted.clouds and cloud not in wanted.clouds:
            yield Ruling(False if wanted.is_exclusive else None, f"{name} runs only on {cloud}.")
        if wanted.has_no_vendor and entry.hosting and not cloud:
            is_met = entry.hosting != Hosting.MANAGED
            how = "can be run in-house" if is_met else "exists only as its vendor's service"
            yield Ruling(is_met, f"{name} {how}.")
        if wanted.has_no_upkeep and entry.hosting:
            is_met = entry.hosting != Hosting.SELF_HOSTED
            how = "can be had as a managed service" if is_met else "has to be run by the team"
            yield Ruling(is_met, f"{name} {how}.")
        if wanted.is_open and entry.licence:
            yield Ruling(entry.licence == Licence.OPEN_SOURCE, f"{name} is {entry.licence}.")

    def _by_topic(self, entry: Entry) -> Iterator[Ruling]:
        if self.names_one:
            yield Ruling(True, f"{entry.name} is not what the must-have rules out.")
        if entry.name in self.suspects:
            yield Ruling(None, f"It may not meet this, as it does not fit where: {entry.misfits}")
        if usual := self.restates:
            read_as = f"Read as “{usual.says[0]}”"
            if entry.name in usual.fails:
                yield Ruling(False, f"{read_as}, which {entry.name} does not meet.")
            elif entry.name in usual.depends:
                yield Ruling(None, f"{read_as}, which depends on how {entry.name} is used.")
            else:
                yield Ruling(True, f"{read_as}, which {entry.name} meets.")


def _gravest(rulings: Iterable[Ruling]) -> Ruling | None:
    return min(rulings, key=lambda each: (False, None, True).index(each.is_met), default=None)


def _likeness(statement: str, usual: Constraint, compare: Compare) -> float:
    has_cue = any(re.search(rf"(?<!\w){re.escape(each)}", statement, re.I) for each in usual.cues)
    return max(compare(statement, usual.says)) + FOR_A_CUE * has_cue


def _likely(alike: dict[Constraint, float]) -> frozenset[str]:
    first, second, *_ = [*sorted(alike.values(), reverse=True), 0, 0]
    if first < RESEMBLES_FROM or first - second < STANDS_OUT_BY:
        return frozenset()
    return frozenset(max(alike, key=alike.__getitem__).fails)


def _suspects(
    statement: str, topic: Topic, alike: dict[Constraint, float], compare: Compare
) -> frozenset[str]:
    options = [each for each in topic.options if each.misfits]
    drawbacks = compare(statement, [each.misfits for each in options])
    # To speak of an option is to speak against it only in a refusal.
    itself = compare(statement, [f"{each.name}. {each.what}" for each in options])
    refuses = stated.is_a_refusal(statement)
    pointed = {
        each.name: drawback
        + refuses * own / 2
        + max((near for usual, near in alike.items() if each.name in usual.fails), default=0) / 2
        for each, drawback, own in zip(options, drawbacks, itself, strict=True)
    }
    usual = median(pointed.values() or [0])
    return frozenset(name for name, value in pointed.items() if value - usual >= SUSPECT_FROM)
