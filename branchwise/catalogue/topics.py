"""A recurring question, and its established answers. See docs/reference/catalogue.md."""

import re
from dataclasses import dataclass, field
from enum import StrEnum

WORD = r"[\w+#]+"
# “Kafka” and “Apache Kafka” are one thing.
FILLERS = frozenset({"a", "amazon", "an", "apache", "aws", "the", "use", "using"})


class Hosting(StrEnum):
    MANAGED = "managed"
    SELF_HOSTED = "self-hosted"
    EITHER = "either"


class Licence(StrEnum):
    OPEN_SOURCE = "open-source"
    SOURCE_AVAILABLE = "source-available"
    PROPRIETARY = "proprietary"


@dataclass(frozen=True)
class CatalogueOption:
    name: str
    what: str
    fits: str = ""
    misfits: str = ""
    aliases: tuple[str, ...] = ()
    hosting: Hosting | None = None
    vendor: str = ""
    licence: Licence | None = None
    # The platforms that it cannot do without.
    needs: tuple[str, ...] = ()
    can: tuple[str, ...] = ()
    # Teams often weigh it, and it is seldom the right answer.
    is_pitfall: bool = False

    @property
    def names(self) -> tuple[str, ...]:
        return (self.name, *self.aliases)

    @property
    def traits(self) -> tuple[str, ...]:
        hosting = "managed or self-hosted" if self.hosting == Hosting.EITHER else self.hosting
        said = {
            "Hosting": hosting,
            "Vendor": self.vendor,
            "Licence": self.licence,
            "Needs": ", ".join(self.needs),
            "Capabilities": ", ".join(self.can),
        }
        return tuple(f"{trait}: {value}" for trait, value in said.items() if value)

    @property
    def advice(self) -> str:
        said = {"It fits where": self.fits, "It does not fit where": self.misfits}
        return " ".join(f"{when}: {text}" for when, text in said.items() if text)


@dataclass(frozen=True)
class TopicMustHave:
    """One that teams often state. Options that it does not list are taken to meet it."""

    says: tuple[str, ...]
    # Words or phrases of which a statement of it nearly always has one.
    cues: tuple[str, ...] = ()
    fails: tuple[str, ...] = ()
    depends: tuple[str, ...] = ()


@dataclass(frozen=True)
class CatalogueTopic:
    topic: str
    type: str
    asks: tuple[str, ...]
    # The most often weighed come first.
    options: tuple[CatalogueOption, ...]
    criteria: dict[str, str] = field(default_factory=dict, hash=False)
    must_haves: tuple[TopicMustHave, ...] = ()

    def __str__(self) -> str:
        return self.topic

    @property
    def questions(self) -> tuple[str, ...]:
        return (self.topic, *self.asks)

    def named(self, name: str) -> CatalogueOption | None:
        return next((e for e in self.options if words(name) in map(words, e.names)), None)

    def used_by(self, name: str) -> CatalogueOption | None:
        """The one that an option of this name is, or is a way of using."""
        wanted = set(re.findall(WORD, name.casefold()))
        within = [
            (len(alias), each)
            for each in self.options
            for alias in each.names
            if set(re.findall(WORD, alias.casefold())) <= wanted
        ]
        return self.named(name) or max(within, key=lambda pair: pair[0], default=(0, None))[1]


def words(name: str) -> list[str]:
    every = re.findall(WORD, name.casefold())
    return [each for each in every if each not in FILLERS] or every
