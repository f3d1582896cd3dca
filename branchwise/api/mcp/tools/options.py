"""Growing the tree, and weighing its options."""

from typing import Literal

from pydantic import Field

from branchwise.accounts.models import User
from branchwise.api.auth import TokenRequest
from branchwise.api.mcp.tools import repeats
from branchwise.api.mcp.tools.base import Arguments, Result, filled
from branchwise.api.mcp.tools.overview import option_summary, require_option
from branchwise.api.services import assessments, decisions, options
from branchwise.common.errors import Refused
from decisions.domain import limits
from decisions.domain.graph import Origin
from decisions.web.presenters.decision import DecisionPresenter

MOST_REASONS = 10


class OnOption(Arguments):
    decision_id: int
    option_id: int


class NewOption(Arguments):
    decision_id: int
    name: str = Field(description="A few words, for its card.")
    description: str = Field(description="The whole candidate answer, as plain text.")
    parent_ids: list[int] | None = Field(
        None,
        description="One option_id makes it a variant, and several a combination. "
        "A critique_id makes it the refinement that answers that critique.",
    )


def add_option(request: TokenRequest, arguments: NewOption) -> Result:
    """Add an option to the tree. Options should differ in kind, and one should be to change
    nothing."""
    on, parents = (request.user, arguments.decision_id), arguments.parent_ids
    decisions.require_contributor(*on)
    values = arguments.given("decision_id", "parent_ids")
    made = repeats.node(*on, parents, **values) or options.add(*on, parents=parents, **values)
    return {"option_id": made.number, "name": made.name, "kind": made.kind}


class OptionEdit(OnOption):
    name: str | None = None
    description: str | None = None
    park: str | None = Field(None, description="Why it is out of the running. Empty restores it.")


def edit_option(request: TokenRequest, arguments: OptionEdit) -> Result:
    """Reword an option, or park it. A parked option stays in view with its reason. Once it is put
    to a vote, add a variant instead."""
    _room_to_edit(request, arguments)
    on = (request.user, arguments.decision_id, arguments.option_id)
    words = arguments.given("decision_id", "option_id", "park")
    if not words and arguments.park is None:
        raise Refused("Give name, description or park.")
    if words:
        options.edit(*on, **words)
    if arguments.park:
        options.park(*on, reason=arguments.park)
    elif arguments.park is not None:
        options.restore(*on)
    room = decisions.room_of(request.user, arguments.decision_id)
    return option_summary(room, room.ranking.by_number[arguments.option_id])


class Score(Arguments):
    criterion: str = Field(description="Its name.")
    score: float | None = Field(None, ge=0, le=10, description="10 is best, for a cost too.")
    reason: str = Field("", description="One specific sentence. A score needs one.")
    fact: str | None = Field(
        None,
        description="What the cell leads with, such as “40 ms”. On a measured criterion, give "
        "only this.",
    )


class Answer(Arguments):
    must_have_id: int
    result: Literal["pass", "fail", "unknown"]
    reason: str


class Critique(Arguments):
    name: str = Field(description="The weakness, in a few words.")
    description: str = ""


class Assessment(OnOption):
    scores: list[Score] = Field([], max_length=limits.MOST_CRITERIA)
    must_haves: list[Answer] = Field([], max_length=limits.MOST_MUST_HAVES)
    pros: list[str] = Field([], max_length=MOST_REASONS, description="Reasons for it, to add.")
    cons: list[str] = Field([], max_length=MOST_REASONS, description="Reasons against it, to add.")
    withdraw: list[str] = Field(
        [],
        max_length=MOST_REASONS,
        description="Your earlier pros or cons to remove, word for word.",
    )
    critique: Critique | None = Field(None, description="A weakness to show in the tree.")


def assess_option(request: TokenRequest, arguments: Assessment) -> Result:
    """Score an option with reasons, answer its must-haves, and say what speaks for and against it.
    Give any of these. A score replaces your earlier one, and counts as an estimate until a person
    confirms it."""
    room = _room_to_edit(request, arguments)
    on = (request.user, arguments.decision_id, arguments.option_id)
    if not any(arguments.given("decision_id", "option_id").values()):
        raise Refused("Give scores, must_haves, pros, cons, withdraw or critique.")
    scores, facts = [], []
    for each in arguments.scores:
        about = {"criterion_id": criterion_named(room, each.criterion)}
        reason, fact = each.reason.strip(), each.fact
        if each.score is not None and reason:
            scores.append(about | {"value": each.score, "reason": reason})
        elif each.score is not None or fact is None:
            raise Refused(f"For “{each.criterion}”, give a score with its reason, or a fact.")
        elif fact and reason:
            # With no score to carry it, the reason follows the fact.
            fact = f"{fact} – {reason}"
        if fact is not None:
            facts.append(about | {"text": fact})
    if arguments.scores or arguments.must_haves:
        answers = [each.given() for each in arguments.must_haves]
        assessments.assess(*on, scores=scores, facts=facts, must_haves=answers)
    said = {each.text: each.id for each in room.graph.nodes[arguments.option_id].reasons}
    for text in dict.fromkeys(arguments.withdraw):
        if text not in said:
            raise Refused(f"No pro or con reads “{text}”. get_decision with option_id lists them.")
        options.remove_reason(request.user, arguments.decision_id, said[text])
    for is_for, texts in ((True, arguments.pros), (False, arguments.cons)):
        for text in texts:
            options.add_reason(*on, is_for=is_for, text=text)
    critique = _criticise(*on, arguments.critique) if arguments.critique else None
    room = decisions.room_of(request.user, arguments.decision_id)
    option = room.ranking.by_number[arguments.option_id]
    return option_summary(room, option) | filled(
        critique_id=critique,
        scored_by_people=[e.criterion.name for e in option.cells if e.origin == Origin.PERSON],
    )


def _criticise(actor: User, decision_id: int, number: int, critique: Critique) -> int:
    earlier = repeats.node(actor, decision_id, [number], is_critique=True, **critique.given())
    return (earlier or options.critique(actor, decision_id, number, **critique.given())).number


class NewEvidence(OnOption):
    criterion: str = Field(description="The name of the one that it bears on.")
    text: str = Field(description="A measurement or a quotation. With `path`, the exact lines.")
    path: str | None = Field(None, description="The quoted file, in a connected repository.")
    repository: str | None = Field(None, description="Its name, if several are connected.")
    source: str | None = Field(None, description="Otherwise, where it is from.")
    url: str | None = None
    replaces: int | None = Field(None, description="The evidence_id of one that this corrects.")


def add_evidence(request: TokenRequest, arguments: NewEvidence) -> Result:
    """Attach what you found, for or against, to an option and a criterion. A quotation with a
    `path` is looked up in that file within moments, and marked as found or not."""
    room = _room_to_edit(request, arguments)
    values = arguments.given("decision_id", "option_id", "criterion", "replaces")
    values["criterion_id"] = criterion_named(room, arguments.criterion)
    if arguments.replaces is not None:
        assessments.remove_evidence(request.user, arguments.decision_id, arguments.replaces)
    made = assessments.add_evidence(
        request.user, arguments.decision_id, arguments.option_id, **values
    )
    return filled(evidence_id=made.id, check=made.lookup)


def criterion_named(room: DecisionPresenter, name: str) -> int:
    for each in room.graph.criteria:
        if is_same_name(each.name, name):
            return each.id
    listed = ", ".join(f"“{each.name}”" for each in room.graph.criteria)
    raise Refused(f"No criterion is named “{name}”. This decision has {listed}.")


def is_same_name(one: str, other: str) -> bool:
    return one.casefold().split() == other.casefold().split()


def _room_to_edit(request: TokenRequest, arguments: OnOption) -> DecisionPresenter:
    decisions.require_contributor(request.user, arguments.decision_id)
    room = decisions.room_of(request.user, arguments.decision_id)
    require_option(room, arguments.option_id)
    return room
