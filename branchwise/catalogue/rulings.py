"""What the catalogue can say of whether an option meets a must-have.

It passes or fails only one of its own options, on one of its own `choices`. Any other must-have,
and any option that only resembles one of its own, gets a doubt at most.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from statistics import median

from branchwise.catalogue import must_haves
from branchwise.catalogue.must_haves import CatalogueAnswer, Group, MustHaveChoice
from branchwise.catalogue.topics import WORD, CatalogueOption, CatalogueTopic

# A must-have resembles a choice from this likeness. A cue word adds to that.
RESEMBLES_FROM, FOR_A_CUE = 0.66, 0.2
# Or from this one, if it is this much nearer to that choice than to any other.
STANDS_OUT_FROM, STANDS_OUT_BY = 0.45, 0.2
# How far more than the topic's other options it must point at one's drawback.
SUSPECT_FROM = 0.2
# A must-have that names a thing is compared with these, for whether it may be against it.
AGAINST = ("No {}", "We may not use {}", "{} is ruled out", "It must not need {}")
FOR = ("Only {}", "We use {}", "It must work with {}", "It must run on {}")

# The likeness of a text to each of some others, up to 1.
Compare = Callable[[str, Sequence[str]], Sequence[float]]


@dataclass(frozen=True)
class MustHaveRule:
    statement: str
    chosen: MustHaveChoice | None = None
    resembles: Sequence[MustHaveChoice] = ()
    # The names of options whose usual drawback it seems to speak of.
    suspects: frozenset[str] = frozenset()

    @classmethod
    def read(
        cls, statement: str, topic: CatalogueTopic | None, compare: Compare | None
    ) -> "MustHaveRule":
        """Without `compare`, a must-have in a person's own words raises no doubt."""
        chosen = must_haves.stated_by(statement, topic) if topic else None
        if chosen or topic is None or compare is None:
            return cls(statement, chosen)
        offered = must_haves.for_topic(topic)
        # Names come first: “No Kafka” is very like “It works with Kafka clients”.
        resembles = [*_opposed(statement, offered, compare)] or _alike(statement, offered, compare)
        return cls(statement, resembles=resembles, suspects=_suspects(statement, topic, compare))

    @property
    def is_silent(self) -> bool:
        return not (self.chosen or self.resembles or self.suspects)

    @property
    def opposes(self) -> set[str]:
        """The options and platforms that it rules out, or seems to."""
        every = filter(None, (self.chosen, *self.resembles))
        return {each.label for each in every if each.group == Group.NOT_THIS}

    def on(self, entry: CatalogueOption) -> CatalogueAnswer | None:
        if self.chosen:
            return self.chosen.rule_on(entry)
        for each in self.resembles:
            if (ruling := each.rule_on(entry)) and not ruling.is_met:
                return CatalogueAnswer(None, f"If this means “{each.statement}”: {ruling.reason}")
        if entry.name in self.suspects:
            doubt = f"It may not meet this, as it does not fit where: {entry.misfits}"
            return CatalogueAnswer(None, doubt)
        return None

    def on_option(self, name: str, entries: Sequence[CatalogueOption]) -> CatalogueAnswer | None:
        """For an option on a tree, given the entries that it seems to be made of."""
        for entry in entries:
            ruling = self.on(entry)
            if _is_called(entry, name):
                return ruling
            if ruling and not ruling.is_met:
                return CatalogueAnswer(None, f"It seems to build on {entry.name}. {ruling.reason}")
        return None


def _is_called(entry: CatalogueOption, name: str) -> bool:
    """Aliases hold rivals of the same kind too, so only those within its own name count."""
    own, said = (set(re.findall(WORD, each.casefold())) for each in (entry.name, name))
    return name.casefold() in map(str.casefold, entry.names) and said <= own


def _alike(
    statement: str, offered: Iterable[MustHaveChoice], compare: Compare
) -> Sequence[MustHaveChoice]:
    """The nearest of each group, where it is near enough."""
    likeness = {each: _likeness(statement, each, compare) for each in offered if each.says}
    ranked = sorted(likeness, key=lambda each: -likeness[each])
    first, second, *_ = [*(likeness[each] for each in ranked), 0, 0]
    if first < RESEMBLES_FROM:
        return ranked[:1] if first >= STANDS_OUT_FROM and first - second >= STANDS_OUT_BY else []
    nearest: dict[Group, MustHaveChoice] = {}
    for each in ranked:
        if likeness[each] >= RESEMBLES_FROM:
            nearest.setdefault(each.group, each)
    return list(nearest.values())


def _likeness(statement: str, choice: MustHaveChoice, compare: Compare) -> float:
    present = (each for each in choice.cues if each.casefold() in statement.casefold())
    has_cue = any(re.search(rf"(?<!\w){re.escape(each)}", statement, re.I) for each in present)
    return max(compare(statement, choice.says)) + FOR_A_CUE * has_cue


def _opposed(
    statement: str, offered: Iterable[MustHaveChoice], compare: Compare
) -> Iterator[MustHaveChoice]:
    def likeness(wordings: Sequence[str], name: str) -> float:
        return max(compare(statement, [each.format(name) for each in wordings]))

    for choice in (each for each in offered if each.group == Group.NOT_THIS):
        named = must_haves.platforms_mentioned([statement], choice.cues)
        if any(likeness(AGAINST, name) > likeness(FOR, name) for name in named):
            yield choice


def _suspects(statement: str, topic: CatalogueTopic, compare: Compare) -> frozenset[str]:
    options = [each for each in topic.options if each.misfits]
    pointed = compare(statement, [each.misfits for each in options])
    usual = median([*pointed] or [0])
    pairs = zip(options, pointed, strict=True)
    return frozenset(each.name for each, value in pairs if value - usual >= SUSPECT_FROM)
