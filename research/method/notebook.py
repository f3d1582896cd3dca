"""All that a study knows, and where it stands. Stored as JSON: a new field needs a default."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import TypeVar

from research.method.entries import Conclusion, Entry, Finding, Kind, Offer, Question, Topic
from research.method.limits import Limits, Mode, Rigour

Written = TypeVar("Written", bound=Entry)


class Place(StrEnum):
    MODE = "mode"
    BRIEFING = "briefing"
    GATHER = "gather"
    EXTRACT = "extract"
    CHALLENGE = "challenge"
    FINAL = "final check"
    CLOSURE = "closure"
    CLOSED = "closed"


# Each with the question that it asks.
STAGES = {
    Place.GATHER: "What do we not know?",
    Place.EXTRACT: "What do we not see?",
    Place.CHALLENGE: "What do we not expect?",
}


class Move(StrEnum):
    """The parts of a loop."""

    OBSERVE = "observe"
    ORIENT = "orient"
    ACT = "act"
    DONE = "done"


@dataclass(frozen=True)
class Aim:
    about: int
    is_counter: bool = False


@dataclass
class Reading:
    aim: Aim
    source_id: int
    passage_id: int
    is_done: bool = False


@dataclass
class Loop:
    turn: int
    aims: list[Aim]
    move: Move = Move.OBSERVE
    readings: list[Reading] = field(default_factory=list)
    # External sources were searched for evidence against, whether or not any passage matched.
    sought_counter_evidence: bool = False


@dataclass
class Visit:
    """One pass's time in one stage."""

    stage: Place
    pass_number: int
    turn: int = 1
    loops: list[Loop] = field(default_factory=list)
    queries: list[str] = field(default_factory=list)
    failed_queries: list[str] = field(default_factory=list)
    pages_fetched: int = 0

    @property
    def sources_read(self) -> set[int]:
        return {each.source_id for loop in self.loops for each in loop.readings}


@dataclass
class Notebook:
    limits: Limits
    mode: Mode
    # Why that mode was recommended.
    advice: str
    place: Place = Place.MODE
    is_waiting: bool = True
    runs_through: bool = False
    scope: str = ""
    visits: list[Visit] = field(default_factory=list)
    topics: list[Topic] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    conclusions: list[Conclusion] = field(default_factory=list)
    offers: list[Offer] = field(default_factory=list)
    # Pages and searches that failed, each with its cause.
    setbacks: list[str] = field(default_factory=list)

    @property
    def rigour(self) -> Rigour:
        return self.limits.deep if self.mode == Mode.DEEP else self.limits.focused

    @property
    def entries(self) -> list[Entry]:
        return [*self.topics, *self.questions, *self.findings, *self.conclusions, *self.offers]

    @property
    def loop(self) -> Loop | None:
        """The one that is under way."""
        is_running = self.place in STAGES and not self.is_waiting and self.visits[-1].loops
        return self.visits[-1].loops[-1] if is_running else None

    @property
    def verified(self) -> list[Finding]:
        """The only findings that count for anything."""
        standing = {each.id for each in self.topics if not each.is_dropped}
        return [
            each
            for each in self.findings
            if each.is_verified and not each.is_dropped and each.about in standing
        ]

    def of(self, kind: Kind) -> list[Topic]:
        return [each for each in self.topics if each.kind == kind and not each.is_dropped]

    def write(self, among: list[Written], entry: Written) -> Written:
        entry.id, entry.visit = len(self.entries) + 1, len(self.visits) - 1
        among.append(entry)
        return entry


def find(among: list[Written], entry_id: int | None) -> Written | None:
    return next((each for each in among if each.id == entry_id), None)
