"""All that a study knows, and where it stands. Stored as JSON: a new field needs a default."""

import re
from dataclasses import dataclass, field
from enum import StrEnum
from typing import TypeVar

from research.method.entries import (
    Conclusion,
    Entry,
    EntryKind,
    Finding,
    Offer,
    Question,
    StudyTopic,
    Trust,
)
from research.method.limits import Limits, Mode, Rigour

Written = TypeVar("Written", bound=Entry)

LABELS = {
    Trust.BUSINESS: "A business fact: taken as given",
    Trust.TECHNICAL: "A technical claim: cross-checked",
    Trust.PERFORMANCE: "A performance figure: needs a source with a figure",
    Trust.TRIED: "We tried this: the outcome is trusted, the reason checked",
}
BECAUSE = " Because: "
MEASURE = re.compile(
    r"\d\s*(?:[mµun]s|[rqt]ps|[kmg]b/s|[kmg]bps|(?:milli)?seconds?)\b"
    r"|\d[^.]{0,20}(?:/s\b|\b(?:a|per) second)",
    re.IGNORECASE,
)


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
class PassageRead:
    aim: Aim
    source_id: int
    passage_id: int
    is_done: bool = False


@dataclass
class Loop:
    turn: int
    aims: list[Aim]
    move: Move = Move.OBSERVE
    readings: list[PassageRead] = field(default_factory=list)
    # External sources were searched for evidence against, whether or not any passage matched.
    sought_counter_evidence: bool = False


@dataclass
class StageVisit:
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
    visits: list[StageVisit] = field(default_factory=list)
    topics: list[StudyTopic] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    conclusions: list[Conclusion] = field(default_factory=list)
    offers: list[Offer] = field(default_factory=list)
    # Pages and searches that failed, each with its cause.
    setbacks: list[str] = field(default_factory=list)
    # It reads once, for and against one claim, and closes.
    is_check: bool = False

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
        kept = (each for each in self.findings if each.is_verified and not each.is_dropped)
        return [each for each in kept if each.about in standing]

    def topics_of_kind(self, kind: EntryKind) -> list[StudyTopic]:
        return [each for each in self.topics if each.kind == kind and not each.is_dropped]

    def write(self, among: list[Written], entry: Written) -> Written:
        entry.id, entry.visit = len(self.entries) + 1, len(self.visits) - 1
        among.append(entry)
        return entry


def find(among: list[Written], entry_id: int | None) -> Written | None:
    return next((each for each in among if each.id == entry_id), None)


def hear(
    notebook: Notebook, question: Question, *, by: str, answer: str, trust: Trust, reason: str
) -> None:
    question.answer = f"{answer}{BECAUSE}{reason}" if trust == Trust.TRIED else answer
    question.answered_by, question.answered_in = by, len(notebook.visits) - 1
    question.trust = kind_of(answer) if trust == Trust.TECHNICAL else trust
    if trust != Trust.BUSINESS:
        text = reason if trust == Trust.TRIED else answer
        note = f"The outcome is trusted: {answer}" if trust == Trust.TRIED else ""
        claim = StudyTopic(EntryKind.HYPOTHESIS, text, note=note, trust=kind_of(text), by=by)
        if trust == Trust.PERFORMANCE:
            claim.trust = trust
        notebook.write(notebook.topics, claim)


def take_back(notebook: Notebook, said: Question) -> None:
    """Its hypothesis goes with it, and its question is open again."""
    _set_dropped(notebook, said, is_dropped=True)
    if not said.text:
        return
    blank = next((each for each in asked_alike(notebook, said) if not each.answer), None)
    blank = blank or notebook.write(notebook.questions, Question(said.text, turn=said.turn))
    blank.visit, blank.is_dropped, blank.is_reopened = said.visit, False, True


def put_back(notebook: Notebook, said: Question) -> None:
    _set_dropped(notebook, said, is_dropped=False)
    for each in asked_alike(notebook, said):
        each.is_dropped = True


def asked_alike(notebook: Notebook, question: Question) -> list[Question]:
    """The other entries for the same question: one for each answer that was dropped."""
    others = (each for each in notebook.questions if each is not question)
    return [each for each in others if each.text and each.text == question.text]


def _set_dropped(notebook: Notebook, said: Question, *, is_dropped: bool) -> None:
    said.is_dropped = is_dropped
    claims = (
        each
        for each in notebook.topics
        if said.trust != Trust.BUSINESS
        and each.kind == EntryKind.HYPOTHESIS
        and (each.by, each.visit) == (said.answered_by, said.answered_in)
        and (said.answer == each.text or said.answer.endswith(f"{BECAUSE}{each.text}"))
        and each.is_dropped != is_dropped
    )
    if claim := next(claims, None):
        claim.is_dropped = is_dropped


def kind_of(claim: str) -> Trust:
    return Trust.PERFORMANCE if MEASURE.search(claim) else Trust.TECHNICAL


def given(notebook: Notebook) -> list[Question]:
    answered = (each for each in notebook.questions if each.answer and not each.is_dropped)
    return [each for each in answered if each.trust == Trust.BUSINESS]
