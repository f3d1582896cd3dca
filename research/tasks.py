from celery import shared_task
from django.db.models import Min, QuerySet
from django.utils import timezone

from research.models import Errand
from research.work import collecting, errands, sharing


@shared_task
def run_errand(errand_id: int) -> None:
    """One that finds no place stays in the queue, and is woken when another ends."""
    team_id = _free().filter(pk=errand_id).values_list("study__team", flat=True).first()
    if team_id is None:
        return
    with sharing.place(team_id) as has_place:
        if not has_place:
            return
        collecting.run(errand_id)
    oldest = dict(_free().order_by().values_list("study__team").annotate(Min("pk")))
    # This team has just had its turn.
    errands.wake([oldest[team] for team in sorted(oldest, key=lambda team: team == team_id)])


@shared_task
def sweep() -> None:
    """Picks up what a dead worker or a lost message dropped."""
    errands.wake(list(_free().values_list("pk", flat=True)))


def _free() -> QuerySet[Errand]:
    return Errand.objects.filter(lease_until__lte=timezone.now())
