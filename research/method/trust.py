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
BECAUSE = " Because: "
MEASURE = re.compile(
    r"\d\s*(?:[mµun]s|[rqt]ps|[kmg]b/s|[kmg]bps|(?:milli)?seconds?)\b"
    r"|\d[^.]{0,20}(?:/s\b|\b(?:a|per) second)",
    re.IGNORECASE,
)


def hear(
    notebook: Notebook, question: Question, *, by: str, answer: str, trust: Trust, reason: str
) -> None:
    question.answer = f"{answer}{BECAUSE}{reason}" if trust == Trust.TRIED else answer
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
        and each.kind == Kind.HYPOTHESIS
        and (each.by, each.visit) == (said.answered_by, said.answered_in)
        and (said.answer == each.text or said.answer.endswith(f"{BECAUSE}{each.text}"))
        and each.is_dropped != is_dropped
    )
    if claim := next(claims, None):
        claim.is_dropped = is_dropped


def kind_of(claim: str) -> Trust:
    return Trust.PERFORMANCE if MEASURE.search(claim) else Trust.TECHNICAL


def given(notebook: Notebook) -> list[Question]:
    return [
        e for e in notebook.questions if e.answer and e.trust == Trust.BUSINESS and not e.is_dropped
    ]
