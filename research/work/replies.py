"""Writes a model's replies into the notebook. Nothing in them is trusted as it comes."""

from collections.abc import Iterable, Sequence
from typing import Any

from branchwise.llm.messages import Json, truncated
from decisions.domain import limits
from decisions.search.replies.filters import flaw
from research.method import offers, quotations
from research.method.entries import (
    Bearing,
    Citation,
    Conclusion,
    EntryKind,
    Finding,
    Offer,
    OfferKind,
    Question,
    StudyTopic,
)
from research.method.notebook import Notebook, PassageRead, find, kind_of
from research.work.prompts import UNRELATED, is_echo

LONGEST = 400
LONGEST_NAME = 100
MOST_OF_A_KIND = 12


def briefing(notebook: Notebook, reply: Json) -> None:
    notebook.scope = truncated(reply["scope"], LONGEST)
    for each in reply["plan"]:
        _topic(notebook, StudyTopic(EntryKind.GAP, truncated(each, LONGEST)))
    for each in reply["hypotheses"]:
        claim = StudyTopic(EntryKind.HYPOTHESIS, truncated(each, LONGEST), trust=kind_of(each))
        _topic(notebook, claim)
    _ask(notebook, reply["questions"])


def reading(
    notebook: Notebook, read: PassageRead, reply: Json, passage: str, citation: Citation
) -> None:
    read.is_done = True
    found = quotations.locate(reply["quotation"], passage)
    quotation = found or truncated(reply["quotation"])
    # What went with a removed source can be found again in another.
    is_known = any(
        (each.about, each.quotation) == (read.aim.about, quotation)
        and (not each.is_dropped or each.citation.source_id == citation.source_id)
        for each in notebook.findings
    )
    if reply["bearing"] == UNRELATED or is_known or not quotation:
        return
    finding = Finding(
        about=read.aim.about,
        bearing=Bearing(reply["bearing"]),
        claim=truncated(reply["claim"], LONGEST),
        quotation=quotation,
        citation=citation,
        is_verified=found is not None,
        loop=len(notebook.visits[-1].loops),
    )
    notebook.write(notebook.findings, finding)


def stage(notebook: Notebook, reply: Json, findings: Sequence[int]) -> None:
    """`findings` holds the ids of those that the prompt numbered."""
    for each in reply.get("dimensions", ()):
        parts = _distinct(truncated(part, LONGEST_NAME) for part in each["alternatives"])
        # One “None” or “Other” is a real alternative, but “Option A” and “Option B” are no choice.
        if len(parts) > 1 and not all(flaw(part, ()) for part in parts):
            name = truncated(each["name"], LONGEST_NAME)
            _topic(notebook, StudyTopic(EntryKind.DIMENSION, name, parts))
    for each in reply.get("configurations", ()):
        parts = [each[key] for key in sorted(each) if key.startswith("dimension_")]
        name = truncated(each["name"], LONGEST_NAME)
        if all(parts != other.parts for other in notebook.topics):
            why = truncated(each["why"], LONGEST)
            _topic(notebook, StudyTopic(EntryKind.CONFIGURATION, name, parts, why))
    for each in reply.get("conclusions", ()):
        text, ground = truncated(each["text"], LONGEST), findings[int(each["finding"]) - 1]
        if _is_new(text, (other.text for other in notebook.conclusions)):
            notebook.write(notebook.conclusions, Conclusion(text, ground))
    _ask(notebook, reply["questions"])


def closure(notebook: Notebook, reply: Json, inputs: Json) -> None:
    """`inputs` holds the numbered findings, and the options and criteria by name."""

    def offer(kind: OfferKind, said: Json, text: str, detail: str = "", **fields: Any) -> None:
        ground = find(notebook.findings, inputs["findings"][int(said["finding"]) - 1])
        if ground and not ground.is_dropped:
            offers.add(notebook, Offer(kind, text, detail, ground.id, **fields))

    for each in reply.get("scores", ()):
        cell = {
            "option": inputs["options"][each["option"]],
            "criterion": inputs["criteria"][each["criterion"]],
        }
        text = f"{each['option']}, on {each['criterion']}"
        reason = truncated(each["reason"], LONGEST)
        offer(OfferKind.SCORE, each, text, reason, value=int(each["score"]), **cell)
    for each in reply.get("criteria", ()):
        name = truncated(each["name"], limits.CRITERION_NAME)
        if _is_new(name, inputs["criteria"]):
            question = truncated(each["question"], limits.CRITERION_QUESTION)
            offer(OfferKind.CRITERION, each, name, question)
    for each in reply.get("must_haves", ()):
        statement = truncated(each["statement"], limits.MUST_HAVE)
        if _is_new(statement, inputs["must_haves"]):
            offer(OfferKind.MUST_HAVE, each, statement)


def _topic(notebook: Notebook, topic: StudyTopic) -> None:
    alike = [each.text for each in notebook.topics if each.kind == topic.kind]
    if len(alike) < MOST_OF_A_KIND and _is_new(topic.text, alike):
        notebook.write(notebook.topics, topic)


def _ask(notebook: Notebook, questions: Iterable[str]) -> None:
    """A turn's loops share one allowance of questions."""
    now = (len(notebook.visits) - 1, notebook.visits[-1].turn if notebook.visits else 0)
    for text in (truncated(each, LONGEST) for each in questions if not is_echo(each)):
        asked = len({e.text for e in notebook.questions if e.text and (e.visit, e.turn) == now})
        known = [each.text for each in notebook.questions] + [each.text for each in notebook.topics]
        if asked < notebook.limits.questions and _is_new(text, known):
            notebook.write(notebook.questions, Question(text, turn=now[1]))


def _is_new(text: str, among: Iterable[str]) -> bool:
    plain, *known = (each.casefold().rstrip(".?! ") for each in (text, *among))
    return bool(plain) and plain not in known


def _distinct(texts: Iterable[str]) -> list[str]:
    return list({each.casefold(): each for each in texts if each}.values())
