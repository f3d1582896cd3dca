from django.shortcuts import get_object_or_404

from accounts.models import User
from accounts.refusals import Conflict
from decisions import changes, running
from decisions.graph.actions import option as require_option
from decisions.models import Decision
from decisions.prose.parts import Part
from decisions.prose.workflow import DRAFTING
from decisions.topics import Topic
from runs.models import Run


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
        name = require_option(change.decision, option).name
        running.require_model()
        change.note(f"asked the model to draft the ADR for “{name}”", Topic.PAGE)
        running.start_afresh(change, DRAFTING, {"option": option})


def latest_run(decision: Decision) -> Run | None:
    return running.latest(decision, DRAFTING)
