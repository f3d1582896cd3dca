"""What is taken from a person as given, and what is checked."""

import re

from research.method.entries import Kind, Question, Topic, Trust
from research.method.notebook import Notebook

LABELS = {
    Trust.BUSINESS: "A business fact: taken as given",
    Trust.TECHNICAL: "A technical claim: cross-checked",
    Trust.PERFORMANCE: "A performance figure: needs a source with a figure",
    Trust.TRIED: "We tried this: the outcome is trusted, the reason checked",
}
MEASURE = re.compile(
    r"\d\s*(?:[mµun]s|[rqt]ps|[kmg]b/s|[kmg]bps|(?:milli)?seconds?)\b"
    r"|\d[^.]{0,20}(?:/s\b|\b(?:a|per) second)",
    re.IGNORECASE,
)


def hear(
    notebook: Notebook, question: Question, *, by: str, answer: str, trust: Trust, reason: str
) -> None:
    question.answer = f"{answer} Because: {reason}" if trust == Trust.TRIED else answer
    question.answered_by, question.answered_in = by, len(notebook.visits) - 1
    question.trust = kind_of(answer) if trust == Trust.TECHNICAL else trust
    if trust != Trust.BUSINESS:
        text, note = (
            (reason, f"The outcome is trusted: {answer}") if trust == Trust.TRIED else (answer, "")
        )
        claim = Topic(Kind.HYPOTHESIS, text, note=note, trust=kind_of(text), by=by)
        if trust == Trust.PERFORMANCE:
            claim.trust = trust
        notebook.write(notebook.topics, claim)


def kind_of(claim: str) -> Trust:
    return Trust.PERFORMANCE if MEASURE.search(claim) else Trust.TECHNICAL


def given(notebook: Notebook) -> list[Question]:
    return [
        e for e in notebook.questions if e.answer and e.trust == Trust.BUSINESS and not e.is_dropped
    ]
