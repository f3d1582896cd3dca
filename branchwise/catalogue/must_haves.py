"""The must-haves that people can choose for a topic. Its declared fields answer each of them.

A decision stores a choice as its statement, so a statement here must never be reworded.
"""

import re
import zlib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from functools import lru_cache, partial

from branchwise.catalogue.topics import (
    CatalogueOption,
    CatalogueTopic,
    Hosting,
    Licence,
    TopicMustHave,
    words,
)

# Each one's other names, and the names of things that run on it.
OTHER_NAMES = {
    "AWS": ("Amazon", "EKS", "ECS", "EC2", "RDS", "S3", "Fargate"),
    "Azure": ("AKS",),
    "Google Cloud": ("GCP", "GKE", "BigQuery", "Cloud Run"),
    "Kubernetes": ("k8s", "EKS", "AKS", "GKE", "OpenShift", "k3s"),
    "PostgreSQL": ("Postgres", "PostGIS"),
    "JVM": ("Java", "Kotlin", "Scala", "Spring Boot"),
    ".NET": ("dotnet", "ASP.NET", "C#"),
    "Node.js": ("Node", "NodeJS", "TypeScript", "JavaScript", "Next.js", "React"),
    "Python": ("Django", "FastAPI", "Flask"),
    "Ruby": ("Rails",),
    "PHP": ("Laravel", "Symfony"),
    "Go": ("Golang",),
    "Rust": ("Tokio",),
}
CLOUDS = frozenset({"AWS", "Azure", "Google Cloud"})
LANGUAGES = frozenset({"JVM", ".NET", "Node.js", "Python", "Ruby", "PHP", "Go", "Rust"})
# In lower case these are everyday words.
CASE_SENSITIVE = frozenset({"Go", "Node"})


class Group(StrEnum):
    HOSTING = "Hosting"
    CLOUD = "Cloud"
    LICENCE = "Licence"
    NOT_THIS = "Not this"
    USUAL = "Usual for this topic"


@dataclass(frozen=True)
class CatalogueAnswer:
    # None is a doubt, which a person or a model should look into.
    is_met: bool | None
    reason: str


@dataclass(frozen=True)
class MustHaveChoice:
    group: Group
    # On its button.
    label: str
    # None where the catalogue does not know.
    rule_on: Callable[[CatalogueOption], CatalogueAnswer | None] = field(compare=False)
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
def for_topic(topic: CatalogueTopic) -> tuple[MustHaveChoice, ...]:
    """Only those that it can answer for some option."""
    every = (*_traits(), *_exclusions(topic), *map(_usual, topic.must_haves))
    return tuple(each for each in every if any(map(each.rule_on, topic.options)))


def stated_by(statement: str, topic: CatalogueTopic) -> MustHaveChoice | None:
    return next((each for each in for_topic(topic) if each.is_stated_by(statement)), None)


def _traits() -> Iterator[MustHaveChoice]:
    yield MustHaveChoice(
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
    yield MustHaveChoice(
        Group.HOSTING,
        "offered as a managed service",
        _managed,
        says=("It must be a managed service", "We will not run or patch servers ourselves"),
        cues=("managed", "serverless"),
    )
    for cloud in sorted(CLOUDS):
        says = (f"Everything must run on {cloud}", f"Data stays in our {cloud} account")
        rule = partial(_runs_on, cloud)
        yield MustHaveChoice(Group.CLOUD, f"runs on {cloud}", rule, says, (cloud,))
    yield MustHaveChoice(
        Group.CLOUD,
        "not tied to one",
        _portable,
        says=("It must be cloud-agnostic", "No lock-in to a single cloud"),
        cues=("any cloud", "multi-cloud", "agnostic", "lock-in"),
    )
    yield MustHaveChoice(
        Group.LICENCE,
        "open source",
        _open_source,
        says=("It must be open source", "No proprietary software"),
        cues=("open source", "open-source", "proprietary", "OSI"),
    )


def _exclusions(topic: CatalogueTopic) -> Iterator[MustHaveChoice]:
    """One for each option, and for each platform that an option needs."""
    names = {each.name: each.aliases for each in topic.options}
    needs = sorted({need for each in topic.options for need in each.needs})
    names |= {need: () for need in needs if words(need) not in map(words, names)}
    for name, aliases in names.items():
        rule = partial(_is_not, name, aliases)
        yield MustHaveChoice(Group.NOT_THIS, name, rule, cues=(name, *aliases))


def _usual(usual: TopicMustHave) -> MustHaveChoice:
    rule = partial(_as_listed, usual)
    return MustHaveChoice(Group.USUAL, usual.says[0], rule, usual.says, usual.cues)


def _self_hosted(entry: CatalogueOption) -> CatalogueAnswer | None:
    if entry.hosting == Hosting.MANAGED:
        return CatalogueAnswer(False, f"{entry.name} exists only as its vendor's service.")
    if cloud := _cloud(entry):
        return CatalogueAnswer(None, f"{entry.name} needs {cloud}.")
    return CatalogueAnswer(True, f"{entry.name} can be run in-house.") if entry.hosting else None


def _managed(entry: CatalogueOption) -> CatalogueAnswer | None:
    if entry.hosting == Hosting.SELF_HOSTED:
        return CatalogueAnswer(False, f"{entry.name} has to be run by the team.")
    reason = f"{entry.name} can be had as a managed service."
    return CatalogueAnswer(True, reason) if entry.hosting else None


def _runs_on(wanted: str, entry: CatalogueOption) -> CatalogueAnswer | None:
    if cloud := _cloud(entry):
        return CatalogueAnswer(wanted in entry.needs, f"{entry.name} needs {cloud}.")
    # What is only ever self-hosted may be a rival of the clouds, such as a data centre.
    is_portable = entry.hosting == Hosting.EITHER
    return CatalogueAnswer(True, f"{entry.name} can be run on any cloud.") if is_portable else None


def _portable(entry: CatalogueOption) -> CatalogueAnswer | None:
    if cloud := _cloud(entry):
        return CatalogueAnswer(False, f"{entry.name} needs {cloud}.")
    is_portable = entry.hosting in (Hosting.SELF_HOSTED, Hosting.EITHER)
    reason = f"{entry.name} needs no particular cloud."
    return CatalogueAnswer(True, reason) if is_portable else None


def _open_source(entry: CatalogueOption) -> CatalogueAnswer | None:
    if entry.licence is None:
        return None
    is_open = entry.licence == Licence.OPEN_SOURCE
    return CatalogueAnswer(is_open, f"{entry.name} is {entry.licence}.")


def _is_not(name: str, aliases: tuple[str, ...], entry: CatalogueOption) -> CatalogueAnswer:
    if entry.name == name:
        return CatalogueAnswer(False, f"The must-have rules out {name}.")
    if words(name) in map(words, entry.needs):
        return CatalogueAnswer(False, f"{entry.name} needs {name}, which the must-have rules out.")
    if platforms_mentioned([entry.name, entry.what, *entry.needs], (name, *aliases)):
        doubt = f"{entry.name} may involve {name}, which the must-have rules out."
        return CatalogueAnswer(None, doubt)
    return CatalogueAnswer(True, f"{entry.name} is not {name}, and does not need it.")


def _as_listed(usual: TopicMustHave, entry: CatalogueOption) -> CatalogueAnswer:
    if entry.name in usual.fails:
        return CatalogueAnswer(False, f"{entry.name} does not meet this.")
    if entry.name in usual.depends:
        return CatalogueAnswer(None, f"That depends on how {entry.name} is used.")
    return CatalogueAnswer(True, f"{entry.name} meets this.")


def _cloud(entry: CatalogueOption) -> str:
    return " and ".join(each for each in entry.needs if each in CLOUDS)


def platforms_mentioned(texts: Iterable[str], among: Iterable[str]) -> frozenset[str]:
    """A text may speak for or against what it mentions, so this can only order or raise a doubt."""
    text = "\n".join(texts)
    others = {name: (name, *OTHER_NAMES.get(name, ())) for name in among}
    return frozenset(name for name in others if any(_holds(text, e) for e in others[name]))


def _holds(text: str, name: str) -> bool:
    # There are more names than `re` keeps patterns for, and nearly all are absent.
    if name.casefold() not in text.casefold():
        return False
    flags = re.NOFLAG if name in CASE_SENSITIVE else re.IGNORECASE
    return bool(re.search(rf"(?<!\w){re.escape(name)}(?![\w#+])", text, flags))
