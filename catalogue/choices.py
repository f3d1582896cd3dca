"""The must-haves that people can choose for a topic. Its declared fields answer each of them.

A decision stores a choice as its statement, so a statement here must never be reworded.
"""

import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from functools import lru_cache, partial

from catalogue import platforms
from catalogue.topics import Entry, Hosting, Licence, MustHave, Topic, words


class Group(StrEnum):
    HOSTING = "Hosting"
    CLOUD = "Cloud"
    LICENCE = "Licence"
    NOT_THIS = "Not this"
    USUAL = "Usual for this topic"


@dataclass(frozen=True)
class Ruling:
    # None is a doubt, which a person or a model should look into.
    is_met: bool | None
    reason: str


@dataclass(frozen=True)
class Choice:
    group: Group
    # On its button.
    label: str
    # None where the catalogue does not know.
    rule_on: Callable[[Entry], Ruling | None] = field(compare=False)
    # Other ways of saying it, and words that hint at it.
    says: tuple[str, ...] = ()
    cues: tuple[str, ...] = ()

    @property
    def statement(self) -> str:
        return self.label if self.group == Group.USUAL else f"{self.group}: {self.label}"

    @property
    def key(self) -> int:
        """Tells its button from the others, whichever of them are still offered."""
        return zlib.crc32(self.statement.encode())

    def is_stated_by(self, statement: str) -> bool:
        """Word for word. A topic vouches for each wording of its own must-haves."""
        wordings = self.says if self.group == Group.USUAL else (self.statement,)
        return statement.casefold() in map(str.casefold, wordings)


@lru_cache(maxsize=200)
def for_topic(topic: Topic) -> tuple[Choice, ...]:
    """Only those that it can answer for some option."""
    every = (*_traits(), *_exclusions(topic), *map(_usual, topic.must_haves))
    return tuple(each for each in every if any(map(each.rule_on, topic.options)))


def stated_by(statement: str, topic: Topic) -> Choice | None:
    return next((each for each in for_topic(topic) if each.is_stated_by(statement)), None)


def _traits() -> Iterator[Choice]:
    yield Choice(
        Group.HOSTING,
        "can be self-hosted",
        _self_hosted,
        says=(
            "Everything runs on premises",
            "It must run on our own servers",
            "No data may go to a third-party service",
            "No SaaS",
        ),
        cues=("on-prem", "on prem", "air-gap", "self-host", "our own", "SaaS", "third party"),
    )
    yield Choice(
        Group.HOSTING,
        "offered as a managed service",
        _managed,
        says=("It must be a managed service", "We will not run or patch servers ourselves"),
        cues=("managed", "serverless"),
    )
    for cloud in sorted(platforms.CLOUDS):
        says = (f"Everything must run on {cloud}", f"Data stays in our {cloud} account")
        yield Choice(Group.CLOUD, f"runs on {cloud}", partial(_runs_on, cloud), says, (cloud,))
    yield Choice(
        Group.CLOUD,
        "not tied to one",
        _portable,
        says=("It must be cloud-agnostic", "No lock-in to a single cloud"),
        cues=("any cloud", "multi-cloud", "agnostic", "lock-in"),
    )
    yield Choice(
        Group.LICENCE,
        "open source",
        _open_source,
        says=("It must be open source", "No proprietary software"),
        cues=("open source", "open-source", "proprietary", "OSI"),
    )


def _exclusions(topic: Topic) -> Iterator[Choice]:
    """One for each option, and for each platform that an option needs."""
    names = {each.name: each.aliases for each in topic.options}
    needs = sorted({need for each in topic.options for need in each.needs})
    names |= {need: () for need in needs if words(need) not in map(words, names)}
    for name, aliases in names.items():
        yield Choice(Group.NOT_THIS, name, partial(_is_not, name, aliases), cues=(name, *aliases))


def _usual(usual: MustHave) -> Choice:
    return Choice(Group.USUAL, usual.says[0], partial(_as_listed, usual), usual.says, usual.cues)


def _self_hosted(entry: Entry) -> Ruling | None:
    if entry.hosting == Hosting.MANAGED:
        return Ruling(False, f"{entry.name} exists only as its vendor's service.")
    if cloud := _cloud(entry):
        return Ruling(None, f"{entry.name} needs {cloud}.")
    return Ruling(True, f"{entry.name} can be run in-house.") if entry.hosting else None


def _managed(entry: Entry) -> Ruling | None:
    if entry.hosting == Hosting.SELF_HOSTED:
        return Ruling(False, f"{entry.name} has to be run by the team.")
    return Ruling(True, f"{entry.name} can be had as a managed service.") if entry.hosting else None


def _runs_on(wanted: str, entry: Entry) -> Ruling | None:
    if cloud := _cloud(entry):
        return Ruling(wanted in entry.needs, f"{entry.name} needs {cloud}.")
    # What is only ever self-hosted may be a rival of the clouds, such as a data centre.
    is_portable = entry.hosting == Hosting.EITHER
    return Ruling(True, f"{entry.name} can be run on any cloud.") if is_portable else None


def _portable(entry: Entry) -> Ruling | None:
    if cloud := _cloud(entry):
        return Ruling(False, f"{entry.name} needs {cloud}.")
    is_portable = entry.hosting in (Hosting.SELF_HOSTED, Hosting.EITHER)
    return Ruling(True, f"{entry.name} needs no particular cloud.") if is_portable else None


def _open_source(entry: Entry) -> Ruling | None:
    if entry.licence is None:
        return None
    return Ruling(entry.licence == Licence.OPEN_SOURCE, f"{entry.name} is {entry.licence}.")


def _is_not(name: str, aliases: tuple[str, ...], entry: Entry) -> Ruling:
    if entry.name == name:
        return Ruling(False, f"The must-have rules out {name}.")
    if words(name) in map(words, entry.needs):
        return Ruling(False, f"{entry.name} needs {name}, which the must-have rules out.")
    if platforms.mentioned([entry.name, entry.what, *entry.needs], (name, *aliases)):
        return Ruling(None, f"{entry.name} may involve {name}, which the must-have rules out.")
    return Ruling(True, f"{entry.name} is not {name}, and does not need it.")


def _as_listed(usual: MustHave, entry: Entry) -> Ruling:
    if entry.name in usual.fails:
        return Ruling(False, f"{entry.name} does not meet this.")
    if entry.name in usual.depends:
        return Ruling(None, f"That depends on how {entry.name} is used.")
    return Ruling(True, f"{entry.name} meets this.")


def _cloud(entry: Entry) -> str:
    return " and ".join(each for each in entry.needs if each in platforms.CLOUDS)
