"""What the catalogue can say of whether an option meets a must-have."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from catalogue import stated
from catalogue.topics import Constraint, Entry, Hosting, Licence, Topic, words

# How alike a must-have and one of a topic's must be, with one of its cue words and without.
ALIKE_WITH_CUE, ALIKE_WITHOUT = 0.4, 0.7

# The likeness of a text to each of some others, up to 1.
Compare = Callable[[str, Sequence[str]], Sequence[float]]


@dataclass(frozen=True)
class Ruling:
    # None where it depends on how the option is used.
    is_met: bool | None
    reason: str


@dataclass(frozen=True)
class Rule:
    statement: str
    # The topic's own must-haves that it restates.
    restates: Sequence[Constraint] = ()

    @classmethod
    def read(cls, statement: str, topic: Topic | None, compare: Compare) -> "Rule":
        own = topic.must_haves if topic else ()
        margins = [(_margin(statement, each, compare), each) for each in own]
        margin, nearest = max(margins, key=lambda pair: pair[0], default=(-1, None))
        return cls(statement, [nearest] if nearest and margin >= 0 else [])

    def on(self, entry: Entry) -> Ruling | None:
        """A failure of any part of the must-have decides, and then a doubt."""
        rulings = [*self._by_name(entry), *self._by_traits(entry), *self._by_topic(entry)]
        return min(rulings, key=lambda each: (False, None, True).index(each.is_met), default=None)

    @cached_property
    def _demands(self) -> stated.Demands:
        return stated.demands(self.statement)

    def _by_name(self, entry: Entry) -> Iterator[Ruling]:
        for thing in self._demands.refused:
            bases = (*entry.needs, *stated.platforms([entry.name]))
            if any(words(thing) == words(each) for each in entry.names):
                yield Ruling(False, f"The must-have rules out {thing}.")
            elif any(stated.is_named(thing, each) for each in bases):
                yield Ruling(False, f"{entry.name} needs {thing}, which the must-have rules out.")

    def _by_traits(self, entry: Entry) -> Iterator[Ruling]:
        wanted, name = self._demands, entry.name
        cloud = next((each for each in entry.needs if each in stated.CLOUDS), "")
        if cloud and (wanted.is_in_house or wanted.is_portable):
            yield Ruling(False, f"{name} runs only on {cloud}.")
        elif cloud in wanted.clouds and wanted.is_exclusive:
            yield Ruling(True, f"{name} runs on {cloud}.")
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
        for each in self.restates:
            read_as = f"Read as “{each.says[0]}”"
            if entry.name in each.fails:
                yield Ruling(False, f"{read_as}, which {entry.name} does not meet.")
            elif entry.name in each.depends:
                yield Ruling(None, f"{read_as}, which depends on how {entry.name} is used.")
            elif entry.what:
                yield Ruling(True, f"{read_as}, which {entry.name} meets.")


def _margin(statement: str, constraint: Constraint, compare: Compare) -> float:
    has_cue = any(
        re.search(rf"(?<!\w){re.escape(cue)}", statement, re.I) for cue in constraint.cues
    )
    return max(compare(statement, constraint.says)) - (ALIKE_WITH_CUE if has_cue else ALIKE_WITHOUT)
