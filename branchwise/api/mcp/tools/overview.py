"""Reading decisions. It all comes from a presenter, which has nothing that a blind vote hides."""

from pydantic import Field

from branchwise.accounts import access as teams
from branchwise.api.auth import TokenRequest
from branchwise.api.mcp import missing
from branchwise.api.mcp.tools.base import AS_DATA, Arguments, Result, TeamId, filled, link, team_of
from branchwise.api.schemas import Paging
from branchwise.api.services import comments, decisions, document
from branchwise.common.errors import Refused
from branchwise.llm.messages import truncated
from decisions.domain.graph import ROOT, Node, NodeKind
from decisions.domain.option_details import LOOKUPS
from decisions.domain.ranking import RankedOption
from decisions.domain.scales import Scale
from decisions.knowledge import background
from decisions.models import Phase, Record
from decisions.web.presenters.decision import DecisionPresenter

MOST_DECISIONS, MOST_OPTIONS, MOST_COMMENTS = 50, 40, 15
LONGEST_DESCRIPTION, LONGEST_COMMENT = 200, 1000
# What edit_document calls a text, where the API has another name for it.
TEXT_NAMES = {"decision": "why"}


class Team(Arguments):
    team_id: TeamId = None


def list_decisions(request: TokenRequest, arguments: Team) -> Result:
    """List the decisions that the team has under way, latest first. For finished ones, use
    search_records."""
    team = teams.membership(request.user, team_of(request, arguments.team_id)).team
    found = team.decisions.filter(ending="").exclude(phase=Phase.RECORDED).order_by("-changed_at")
    return {
        "note": AS_DATA,
        "decisions": [
            {"decision_id": each.pk, "question": each.question, "phase": each.phase}
            for each in found[:MOST_DECISIONS]
        ],
    }


class OneDecision(Arguments):
    decision_id: int = Field(description="The number after /decisions/ in its address.")
    option_id: int | None = Field(None, description="Gives only that option, in full.")


def get_decision(request: TokenRequest, arguments: OneDecision) -> Result:
    """Read a decision: its brief, criteria, options, latest comments, and what is still `missing`
    by the quality checklist. With option_id, read that option's scores, reasons and evidence."""
    room = decisions.room_of(request.user, arguments.decision_id)
    decision = room.decision
    texts = [each for each in document.read(request.user, decision.pk).texts if each.text]
    written = {
        TEXT_NAMES.get(each.field, each.field): each.text
        for each in texts
        if each.option == arguments.option_id and not (each.option and room.hides_scores)
    }
    about = {"note": AS_DATA, "decision_id": decision.pk, **filled(is_blind=room.hides_scores)}
    if arguments.option_id is not None:
        return about | _in_full(room, require_option(room, arguments.option_id)) | written
    ranked = room.ranking.ranked_options
    said = comments.read(request.user, decision.pk, Paging(page=1, size=MOST_COMMENTS)).items
    return {
        **about,
        "url": link(request, "document", decision.pk),
        "status": room.status.label,
        **written,
        **filled(requirements=list(room.graph.brief.requirements)),
        **filled(governs=written.get("governs", "").splitlines()),
        **our_system(room),
        **rows(room),
        "options": [
            option_summary(room, each) | _described(each.node) for each in ranked[:MOST_OPTIONS]
        ],
        **filled(
            more_options=len(ranked[MOST_OPTIONS:]) or None,
            doubt=not room.hides_scores and room.recommendation.doubt,
            triggers=triggers(room),
            comments=[_comment(each) for each in reversed(said)],
            decider=room.decider and room.decider.name,
            record_id=Record.objects.filter(decision=decision).values_list("id", flat=True).first(),
        ),
        "missing": missing.steps(room),
        **filled(left_to_people=missing.left_to_people(room)),
    }


def require_option(room: DecisionPresenter, option_id: int) -> RankedOption:
    if option_id not in room.ranking.by_number:
        listed = ", ".join(f"{e.number} ({e.name})" for e in room.graph.options[:MOST_OPTIONS])
        raise Refused(f"No option_id is {option_id}. This decision has {listed or 'no options'}.")
    return room.ranking.by_number[option_id]


def our_system(room: DecisionPresenter) -> Result:
    """What the team has said of itself, as a model is told it."""
    decision = room.decision
    return filled(our_system=list(background.system_for(decision.team_id, decision.question)))


def rows(room: DecisionPresenter) -> Result:
    """Of the comparison."""
    criteria = [
        filled(
            name=each.name,
            description=each.description,
            weight=each.weight,
            minimum=each.minimum,
            allowed_scores=each.scale != Scale.TEN and list(map(float, each.scale.steps.values())),
            direction=each.direction,
            unit=each.unit,
            best=each.best,
            worst=each.worst,
        )
        for each in decisions.criteria_of(room)
    ]
    must_haves = [{"must_have_id": e.id, "statement": e.statement} for e in room.graph.must_haves]
    return {"criteria": criteria, "must_haves": must_haves}


def triggers(room: DecisionPresenter) -> list[Result]:
    planned = room.decision.triggers.filter(is_retired=False)
    return [{"trigger_id": each.pk, "when": str(each.terms)} for each in planned]


def option_summary(room: DecisionPresenter, option: RankedOption) -> Result:
    node, has_total = option.node, option.uses_totals and not room.hides_scores
    return filled(
        option_id=node.number,
        name=node.name,
        parent_ids=[each for each in node.parents if each != ROOT],
        total=decisions.figure(option.total) if has_total else None,
        unscored=[e.criterion.name for e in option.cells if has_total and e.value is None],
        fails=[each.statement for each in option.failures],
        is_finalist=any(each is option for each in room.ranking.finalists),
        may_go_against=[
            {"record_id": each.record.id, "why": f"“{each.record.title}”, {each.reason}"}
            for each in room.clashes.get(node.number, ())
        ],
        parked=option.is_parked and (node.parked_reason or True),
    )


def _described(node: Node) -> Result:
    return filled(description=truncated(node.description, LONGEST_DESCRIPTION))


def _in_full(room: DecisionPresenter, option: RankedOption) -> Result:
    node = option.node
    scores = [
        filled(
            criterion=cell.criterion.name,
            score=decisions.figure(cell.value),
            reason=not cell.is_from_fact and cell.reason,
            origin=cell.origin,
            fact=str(cell.fact or ""),
            evidence=[
                filled(
                    evidence_id=each.id,
                    text=each.text,
                    source=each.source,
                    place=each.place,
                    url=each.url,
                    check=LOOKUPS.get(each.lookup),
                )
                for each in cell.evidence
            ],
        )
        for cell in option.cells
    ]
    must_haves = [
        filled(must_have_id=e.must_have_id, result=e.result, reason=e.reason, origin=e.origin)
        for e in decisions.must_haves_of(option)
    ]
    critiques = [
        filled(critique_id=each.number, name=each.name, description=each.description)
        for each in room.graph.children(node.number, NodeKind.CRITIQUE)
    ]
    return option_summary(room, option) | filled(
        description=node.description,
        author=node.author,
        scores=scores,
        must_haves=must_haves,
        pros=[each.text for each in node.reasons if each.is_for],
        cons=[each.text for each in node.reasons if not each.is_for],
        critiques=critiques,
    )


def _comment(comment: comments.Comment) -> Result:
    return filled(
        comment_id=comment.id,
        reply_to=comment.first_id,
        option_id=comment.option,
        by=comment.by,
        concern=comment.concern,
        text=truncated(comment.text, LONGEST_COMMENT),
    )
