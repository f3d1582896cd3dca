"""The studies that wait on one person."""

from collections.abc import Iterator

from django.db.models import Q

from accounts.models import Membership
from decisions.inbox import Task
from research.method.notebook import Place
from research.models import Study
from research.work.driving import STUDY
from runs.models import Run

LABELS = {
    Place.MODE: "Choose a mode",
    Place.BRIEFING: "Read the briefing",
    Place.FINAL: "Make the final check",
    Place.CLOSURE: "Close the study",
}


def on(me: Membership) -> Iterator[Task]:
    failed = Run.objects.filter(kind=STUDY, status=Run.Status.FAILED).values("subject_id")
    mine = Study.objects.filter(Q(is_waiting=True) | Q(pk__in=failed), team=me.team, owner=me.user)
    for study in mine.defer("notebook_json") if me.contributes else ():
        label = LABELS.get(Place(study.place), "Answer the checkpoint")
        yield Task(
            study.question,
            label if study.is_waiting else "See what failed",
            study.get_absolute_url(),
        )
