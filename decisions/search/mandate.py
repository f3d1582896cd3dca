"""What a search was told to do, as its run stores it."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass

from catalogue.offering import Shelf
from decisions.search.planning.operations import Operation
from decisions.search.settings import Settings
from formats import values
from llm.messages import Json

# The key of a step that a person asked for opens with this, and then its place in `asked`.
ASKED = "asked "


@dataclass(frozen=True)
class Mandate:
    settings: Settings
    # Its place among the decision's searches.
    number: int
    # The team's accepted records and facts, as they stood at the start.
    precedents: tuple[str, ...] = ()
    facts: tuple[str, ...] = ()
    note: str = ""
    # What people asked for by a button, in the order that they asked.
    asked: tuple[Operation, ...] = ()
    # The catalogue's topic and its offers, as they stood at the start.
    shelf: Shelf | None = None

    def to_json(self) -> Json:
        return asdict(self)

    @classmethod
    def from_json(cls, fields: Json) -> "Mandate":
        return cls(
            settings=Settings.from_json(fields["settings"]),
            number=fields["number"],
            precedents=tuple(fields["precedents"]),
            facts=tuple(fields["facts"]),
            note=fields["note"],
            asked=tuple(map(Operation.from_json, fields["asked"])),
            shelf=values.from_plain(Shelf, fields["shelf"]) if fields.get("shelf") else None,
        )


def answered(done: Iterable[str]) -> set[int]:
    """The places in `Mandate.asked` that the steps with these keys have dealt with."""
    return {int(key.split()[1]) for key in done if key.startswith(ASKED)}
