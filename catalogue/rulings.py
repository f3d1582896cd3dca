"""What the catalogue can say of whether an option meets a must-have."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from statistics import median

from catalogue import stated
from catalogue.topics import Entry, Hosting, Licence, MustHave, Topic, words

# A must-have restates one of a topic's from this likeness. A cue word adds to that.
RESTATES_FROM, FOR_A_CUE = 0.66, 0.2
# How far more than the topic's other options it must point at one, to put that one in doubt.
SUSPECT_FROM = 0.2
# Short of restating one, it may still be this near to it, and this much nearer than to any other.
RESEMBLES_FROM, STANDS_OUT_BY = 0.45, 0.2
GENERIC = frozenset({"cloud", "sql"})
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
    restates: MustHave | None = None
    # The names of options whose usual drawback it seems to speak of.
    suspects: frozenset[str] = frozenset()
    # It rules out one of the topic's options by name, and so lets the others pass.
    names_one: bool = False
    # It is one of the topic's own, word for word, and so the topic's answers are the only ones.
    is_verbatim: bool = False

    @classmethod
    def read(cls, statement: str, topic: Topic | None, compare: Compare) -> "Rule":
        if topic is None:
            return cls(statement)
        if same := next((each for each in topic.must_haves if statement in each.says), None):
            return cls(statement, restates=same, is_verbatim=True)
        if stated.is_about_people(statement) or stated.is_waived(statement):
            return cls(statement)
        if any(True for each in topic.options for _ in cls(statement)._by_name(each)):
            return cls(statement, names_one=True)
        usual = (each for each in topic.must_haves if not _is_opposite(statement, each))
        alike = {each: _likeness(statement, each, compare) for each in usual}
        nearest = max(alike, key=alike.__getitem__, default=None)
        if nearest and alike[nearest] >= RESTATES_FROM:
            return cls(statement, restates=nearest)
        if not stated.is_a_rule(statement):
            return cls(statement)
        return cls(statement, suspects=_suspects(statement, topic, alike, compare) | _likely(alike))

    def on(self, entry: Entry) -> Ruling | None:
        return _gravest([*self._as_stated(entry), *self._by_topic(entry)])

    def on_option(self, name: str, entries: Sequence[Entry]) -> Ruling | None:
        """For any option, given the entries that it is made of. Its name can show a failure too."""
        hosting = Hosting.SELF_HOSTED if SELF_RUN.search(name) else None
        own = Entry(name, "", hosting=hosting, needs=tuple(sorted(stated.platforms([name]))))
        if same := next((each for each in entries if words(each.name) == words(name)), None):
            return self.on(same)
        rulings = [] if DOES_WITHOUT.search(name) else [*self._faults(own)]
        for entry in entries:
            rulings += self._by_relative(name, replace(entry, hosting=hosting or entry.hosting))
        return _gravest(rulings)

    def _by_relative(self, name: str, entry: Entry) -> Iterator[Ruling]:
        """An option shares an entry's faults more surely than its virtues."""
        bare = replace(entry, aliases=())
        if _is_called(entry, name):
            yield from self._as_stated(bare)
        elif words(name) in map(words, entry.aliases):
            yield from self._faults(replace(bare, name=name))
            if any(True for _ in self._by_name(bare)):
                yield Ruling(None, f"It is akin to {entry.name}, which the must-have rules out.")
        else:
            yield from self._faults(bare)
        yield from self._by_topic(entry)

    def _faults(self, entry: Entry) -> Iterator[Ruling]:
        return (each for each in self._as_stated(entry) if not each.is_met)

    def _as_stated(self, entry: Entry) -> Iterator[Ruling]:
        if self.is_verbatim or stated.is_waived(self.statement):
            return
        for ruling in (*self._by_name(entry), *self._by_traits(entry)):
            is_doubtful = self._demands.is_hedged and not ruling.is_met
            yield replace(ruling, is_met=None) if is_doubtful else ruling

    @cached_property
    def _demands(self) -> stated.Demands:
        return stated.demands(self.statement)

    def _by_name(self, entry: Entry) -> Iterator[Ruling]:
        for thing in self._demands.refused:
            said = words(thing)
            is_a_name = thing[0].isupper() and set(said) - GENERIC
            is_part = is_a_name and set(said) <= set(words(entry.name))
            # “Binary floating point” is floating point, but “a second queue” is not every queue.
            forms = [said, said[1:]] if len(said) > 2 else [said]
            alias = next((each for each in entry.names if words(each) in forms), "")
            if is_part and " or " in entry.name:
                yield Ruling(None, f"The must-have rules out {thing}, so take the other.")
            elif is_part or _is_called(entry, alias):
                yield Ruling(False, f"The must-have rules out {thing}.")
            elif any(stated.is_named(thing, each) for each in entry.needs):
                yield Ruling(False, f"{entry.name} needs {thing}, which the must-have rules out.")
            elif alias:
                yield Ruling(None, f"The must-have rules out {thing}, which this option covers.")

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
            read_as = "" if self.is_verbatim else f"It reads as “{usual.says[0]}”. "
            if entry.name in usual.fails:
                yield Ruling(False, f"{read_as}{entry.name} does not meet this.")
            elif entry.name in usual.depends:
                yield Ruling(None, f"{read_as}That depends on how {entry.name} is used.")
            else:
                yield Ruling(True, f"{read_as}{entry.name} meets this.")


def _gravest(rulings: Iterable[Ruling]) -> Ruling | None:
    return min(rulings, key=lambda each: (False, None, True).index(each.is_met), default=None)


def _is_called(entry: Entry, name: str) -> bool:
    """Aliases hold rivals of the same kind too. Its own name is shortened, or its initials."""
    said, own = words(name), words(entry.name)
    if said == own or "".join(said) == "".join(word[0] for word in own):
        return True
    is_short = all(any(word.startswith(each) for word in own) for each in said)
    return is_short and said in map(words, entry.aliases)


def _is_opposite(statement: str, usual: MustHave) -> bool:
    """“No Kafka” is very like “It works with Kafka clients”."""
    names = re.findall(r"\b[A-Z]\w+", " ".join(stated.demands(statement).refused))
    return any(
        name in each and not stated.is_a_refusal(each) for name in names for each in usual.says
    )


def _likeness(statement: str, usual: MustHave, compare: Compare) -> float:
    has_cue = any(re.search(rf"(?<!\w){re.escape(each)}", statement, re.I) for each in usual.cues)
    return max(compare(statement, usual.says)) + FOR_A_CUE * has_cue


def _likely(alike: dict[MustHave, float]) -> frozenset[str]:
    first, second, *_ = [*sorted(alike.values(), reverse=True), 0, 0]
    if first < RESEMBLES_FROM or first - second < STANDS_OUT_BY:
        return frozenset()
    return frozenset(max(alike, key=alike.__getitem__).fails)


def _suspects(
    statement: str, topic: Topic, alike: dict[MustHave, float], compare: Compare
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
