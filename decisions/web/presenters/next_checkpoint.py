"""What the Decide tab and a meeting's last step show before anything is proposed."""

from typing import Any

from django.db.models import prefetch_related_objects

from decisions.approval import checkpoints, proposals, questions, readiness
from decisions.domain import recommendation
from decisions.domain.ranking import RankedOption
from decisions.domain.snapshot import Snapshot
from decisions.models import Checkpoint, Decision
from decisions.web import pages
from decisions.web.forms.approval import GateAnswersForm, ProposalForm
from heuristics.definition import Outcome


def context_for(page: pages.DecisionPage) -> dict[str, Any]:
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
        listed, unlisted = _contenders(page)
        candidates = [
            (
                ranked_option,
                checkpoints.judged(checkpoints.snapshot_of(room, ranked_option.node.number), met),
            )
            for ranked_option in listed
        ]
        preview, is_ticked = _selected(page, candidates)
        context |= {
            "candidates": candidates,
            "unlisted": unlisted,
            "is_ticked": is_ticked,
            "form": _form(decision, preview),
        }
        if preview:
            context["obstacle"] = proposals.obstacle(room, preview.choice or 0)
            context["clashes"] = room.clashes.get(preview.choice or 0)
            context["is_outscored"] = bool(
                preview.chosen and proposals.outscorer(room.ranking, preview.chosen)
            )
    else:
        preview = checkpoints.judged(checkpoints.snapshot_of(room, None), met)
    if preview:
        option = preview.choice or 0
        asked = checkpoints.questions(preview, met)
        context |= {
            "preview": preview,
            "option": option,
            "answers": GateAnswersForm(asked, option, questions.given(decision, option)),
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


def _contenders(page: pages.DecisionPage) -> tuple[list[RankedOption], list[RankedOption]]:
    """Those that are judged: the best, and any that is asked or voted for. And then the rest."""
    wanted = {page.request.GET.get("option"), str(page.room.most_supported)}
    listed: list[RankedOption] = []
    rest: list[RankedOption] = []
    for place, each in enumerate(page.room.ranking.contenders):
        is_listed = place < readiness.MOST_CANDIDATES or str(each.node.number) in wanted
        (listed if is_listed else rest).append(each)
    return listed, rest


def _selected(
    page: pages.DecisionPage, candidates: list[tuple[RankedOption, Snapshot]]
) -> tuple[Snapshot | None, bool]:
    """The one asked for, voted for, or else the best. A veto, tie or doubt is no default."""
    for _, preview in candidates:
        if page.request.GET.get("option") == str(preview.choice):
            return preview, True
    for _, preview in candidates:
        if preview.choice == page.room.most_supported:
            return preview, bool(page.room.voted_for) and preview.outcome != Outcome.VETO
    for ranked_option, preview in candidates[:1]:
        ranking = page.room.ranking
        is_clear = ranked_option is ranking.leader and not recommendation.recommend(ranking).doubt
        is_default = is_clear and page.room.counted_vote is None
        return preview, is_default and preview.outcome != Outcome.VETO
    return None, False
