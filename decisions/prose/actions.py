from django.shortcuts import get_object_or_404

from accounts.models import User
from accounts.refusals import Conflict, Refused
from decisions import changes
from decisions.graph.actions import option as require_option
from decisions.models import Decision
from decisions.prose.parts import Part
from decisions.prose.workflow import DRAFTING
from decisions.topics import Topic
from llm import endpoints
from runs import actions as runner
from runs.models import Run
from runs.plans import Budget


def write(
    *, actor: User, decision_id: int, option: int, part: Part, text: str, version: int
) -> None:
    with changes.edit(decision_id, actor) as change:
        if owner := part.owner(option):
            require_option(change.decision, owner)
        row, _ = change.decision.wordings.get_or_create(option=owner, part=part)
        if version != row.version:
            raise Conflict(theirs=row.text, version=row.version)
        change.note(f"wrote the ADR's “{part.label}”", Topic.PAGE, replaced=row.text)
        row.text, row.version = text, row.version + 1
        row.began_as_draft &= bool(text)
        row.save()


def answer_draft(*, actor: User, decision_id: int, option: int, part: Part, takes: bool) -> None:
    with changes.edit(decision_id, actor) as change:
        drafted = change.decision.wordings.exclude(draft="")
        row = get_object_or_404(drafted, option=part.owner(option), part=part)
        if takes:
            change.note(f"took the model's draft of “{part.label}”", replaced=row.text)
            row.text, row.version, row.began_as_draft = row.draft, row.version + 1, True
        row.draft = ""
        row.save()
        change.topics.add(Topic.PAGE)


def ask_for_drafts(*, actor: User, decision_id: int, option: int) -> None:
    with changes.edit(decision_id, actor) as change:
        decision = change.decision
        name = require_option(decision, option).name
        if endpoints.active() is None:
            raise Refused("No model is set up. An admin can choose one, or you can work by hand.")
        if (earlier := latest_run(decision)) and earlier.is_open:
            runner.stop(earlier, change, reason="Another request replaced it.")
        change.note(f"asked the model to draft the ADR for “{name}”", Topic.PAGE)
        runner.start(
            change,
            team_id=decision.team_id,
            kind=DRAFTING,
            subject_id=decision.pk,
            params={"option": option},
            budget=Budget(),
        )


def latest_run(decision: Decision) -> Run | None:
    return Run.objects.filter(kind=DRAFTING, subject_id=decision.pk).order_by("id").last()
