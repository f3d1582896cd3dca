"""What the Gates tab and a meeting's last step show before anything is proposed."""

from typing import Any

from django.db.models import prefetch_related_objects

from decisions import pages
from decisions.approval import actions
from decisions.approval.forms import ProposalForm
from decisions.approval.snapshot import Snapshot
from decisions.gates import checkpoints
from decisions.matrix import recommending
from decisions.matrix.ranking import Standing
from decisions.models import Checkpoint, Decision
from decisions.questions import actions as questions
from decisions.questions.forms import AnswersForm
from heuristics.definition import Outcome


def ahead(page: pages.Page) -> dict[str, Any]:
    """The next checkpoint, and what its gates would say now."""
    decision, room = page.decision, page.room
    checkpoint = checkpoints.next_checkpoint(decision)
    met = checkpoints.gates(decision, checkpoint)
    context: dict[str, Any] = {
        "checkpoint": checkpoint,
        "has_newer_versions": any(each.version != each.gate.heuristic.latest for each in met),
    }
    if checkpoint == Checkpoint.APPROVE:
        prefetch_related_objects([decision], "fact_answers__answered_by")
        candidates = [
            (standing, checkpoints.judged(checkpoints.state(room, standing.node.number), met))
            for standing in room.ranking.contenders
        ]
        preview, is_ticked = _selected(page, candidates)
        context |= {
            "candidates": candidates,
            "is_ticked": is_ticked,
            "form": _form(decision, preview),
        }
        if preview:
            context["obstacle"] = actions.obstacle(room, preview.choice or 0)
            context["is_outscored"] = bool(
                preview.chosen and actions.outscorer(room.ranking, preview.chosen)
            )
    else:
        preview = checkpoints.judged(checkpoints.state(room, None), met)
    if preview:
        option = preview.choice or 0
        asked = checkpoints.questions(preview, met)
        context |= {
            "preview": preview,
            "option": option,
            "answers": AnswersForm(asked, option, questions.given(decision, option)),
            "needed": {q.key for gate in preview.gates for q in gate.verdict.questions},
            "suggesting": questions.latest_run(decision),
        }
    return context


def _form(decision: Decision, preview: Snapshot | None) -> ProposalForm:
    """Whoever mends a proposal starts from the reasons that they gave for it."""
    last = decision.proposals.filter(checkpoint=Checkpoint.APPROVE).first()
    if not (last and preview and last.snapshot.choice == preview.choice):
        return ProposalForm()
    return ProposalForm(
        initial={"rationale": last.snapshot.rationale, **vars(last.snapshot.grounds)}
    )


def _selected(
    page: pages.Page, candidates: list[tuple[Standing, Snapshot]]
) -> tuple[Snapshot | None, bool]:
    """The one asked for, or else the best. A veto or a doubt is nobody's default."""
    for _, preview in candidates:
        if page.request.GET.get("option") == str(preview.choice):
            return preview, True
    for standing, preview in candidates[:1]:
        ranking = page.room.ranking
        is_clear = standing is ranking.leader and not recommending.of(ranking).doubt
        return preview, is_clear and preview.outcome != Outcome.VETO
    return None, False
