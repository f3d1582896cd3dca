"""Whether a stage, and then the whole study, has done enough. No model has a say in it."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from research.method import status
from research.method.entries import Bearing, EntryKind, Finding
from research.method.limits import Mode
from research.method.notebook import STAGES, Notebook


@dataclass(frozen=True)
class SufficiencyCheck:
    name: str
    is_met: bool
    detail: str


@dataclass(frozen=True)
class Sufficiency:
    checks: list[SufficiencyCheck]

    @property
    def is_complete(self) -> bool:
        return all(each.is_met for each in self.checks)


class Advice(StrEnum):
    SUFFICIENT = "sufficient"
    MORE_NEEDED = "more needed"
    BLOCKED = "blocked"


@dataclass(frozen=True)
class ClosingAdvice:
    advice: Advice
    reasons: list[str]


def for_visit(notebook: Notebook, visit: int) -> Sufficiency:
    rigour = notebook.rigour
    checks = [_external(notebook, visit), _gap(notebook, visit)]
    if rigour.hypotheses:
        checks.append(_hypotheses(notebook, visit))
    if rigour.seeks_counter_evidence:
        checks.append(_counter_evidence(notebook, visit))
    if rigour.conclusions:
        drawn = sum(each.visit == visit for each in status.conclusions(notebook))
        detail = f"{drawn} from verified findings, and it needs {rigour.conclusions}"
        checks.append(SufficiencyCheck("Conclusions drawn", drawn >= rigour.conclusions, detail))
    if notebook.mode == Mode.DEEP:
        checks.append(_novelty(notebook, visit))
    return Sufficiency(checks)


def overall(notebook: Notebook) -> ClosingAdvice:
    if not any(each.citation.is_external for each in notebook.verified):
        reason = "No finding has a verified quotation from an external source. It needs sources."
        return ClosingAdvice(Advice.BLOCKED, [reason])
    if reasons := list(_shortfalls(notebook)):
        return ClosingAdvice(Advice.MORE_NEEDED, reasons)
    reason = "Every stage is complete, and the plan is answered."
    return ClosingAdvice(Advice.SUFFICIENT, [reason])


def _shortfalls(notebook: Notebook) -> Iterator[str]:
    for stage in STAGES:
        visits = [place for place, each in enumerate(notebook.visits) if each.stage == stage]
        verdicts = [for_visit(notebook, each) for each in visits]
        if not verdicts:
            yield f"{stage.capitalize()} was not reached."
        elif not any(each.is_complete for each in verdicts):
            unmet = ", ".join(f"“{each.name}”" for each in verdicts[-1].checks if not each.is_met)
            yield f"{stage.capitalize()} did not meet {unmet}."
    yield from (f"Still open: {each.text}" for each in status.open_gaps(notebook))
    for each in status.unsettled(notebook):
        if each.by or notebook.rigour.hypotheses:
            yield f"Not settled: {each.text}"


def _from_outside(notebook: Notebook, visit: int) -> list[Finding]:
    return [e for e in notebook.verified if e.visit == visit and e.citation.is_external]


def _external(notebook: Notebook, visit: int) -> SufficiencyCheck:
    titles = list(dict.fromkeys(each.citation.title for each in _from_outside(notebook, visit)))
    detail = "; ".join(titles) or "None was quoted"
    return SufficiencyCheck("External source used", bool(titles), detail)


def _gap(notebook: Notebook, visit: int) -> SufficiencyCheck:
    """A gap is a point of the plan, or a question of the briefing."""
    when = {
        each.text: status.closed_in(notebook, each)
        for each in notebook.topics_of_kind(EntryKind.GAP)
    }
    closed = [text for text, at in when.items() if at == visit]
    # What is answered before the first stage counts for that stage.
    briefed = (e for e in notebook.questions if e.text and e.visit < 0 and not e.is_dropped)
    closed += [each.text for each in briefed if each.answer and max(each.answered_in, 0) == visit]
    if not closed and when and all(at is not None and at < visit for at in when.values()):
        return SufficiencyCheck("Point of the plan answered", True, "None was left open")
    return SufficiencyCheck(
        "Point of the plan answered", bool(closed), " ".join(closed) or "None in this stage"
    )


def _hypotheses(notebook: Notebook, visit: int) -> SufficiencyCheck:
    every, needed = notebook.topics_of_kind(EntryKind.HYPOTHESIS), notebook.rigour.hypotheses
    quoted_on = {each.about for each in _from_outside(notebook, visit)}
    tested = sum(each.id in quoted_on for each in every)
    settled = {status.EntryStatus.CONFIRMED, status.EntryStatus.REFUTED}
    is_none_left = bool(every) and all(
        status.status(notebook, each) in settled
        and all(e.visit <= visit for e in status.findings(notebook, each))
        for each in every
    )
    if tested < needed and is_none_left:
        return SufficiencyCheck("Hypothesis tested", True, "All are settled")
    return SufficiencyCheck(
        "Hypothesis tested", tested >= needed, f"{tested}, and it needs {needed}"
    )


def _counter_evidence(notebook: Notebook, visit: int) -> SufficiencyCheck:
    found = sum(each.bearing == Bearing.CONTRADICTS for each in _from_outside(notebook, visit))
    was_sought = found or any(each.sought_counter_evidence for each in notebook.visits[visit].loops)
    detail = f"{found} found" if was_sought else "No external source was searched for it"
    return SufficiencyCheck("Counter-evidence sought", bool(was_sought), detail)


def _novelty(notebook: Notebook, visit: int) -> SufficiencyCheck:
    known = {each.quotation for each in notebook.verified if each.visit < visit}
    new = {each.quotation for each in notebook.verified if each.visit == visit} - known
    detail = (
        f"{len(new)} quoted for the first time" if new else "Nothing that we had not read before"
    )
    return SufficiencyCheck("Something new learned", bool(new), detail)
