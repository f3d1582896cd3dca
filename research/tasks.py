from celery import shared_task
from django.db.models import Min, QuerySet
from django.utils import timezone

from research.models import FetchJob
from research.work import fetch_queue, fetcher


@shared_task
def run_fetch_job(job_id: int) -> None:
    """One that finds no place stays in the queue, and is woken when another ends."""
    team_id = _free().filter(pk=job_id).values_list("study__team", flat=True).first()
    if team_id is None:
        return
    with fetch_queue.worker_slot(team_id) as has_place:
        if not has_place:
            return
        fetcher.run(job_id)
    oldest = dict(_free().order_by().values_list("study__team").annotate(Min("pk")))
    # This team has just had its turn.
    fetch_queue.wake([oldest[team] for team in sorted(oldest, key=lambda team: team == team_id)])


@shared_task
def sweep() -> None:
    """Picks up what a dead worker or a lost message dropped."""
    fetch_queue.wake(list(_free().values_list("pk", flat=True)))


def _free() -> QuerySet[FetchJob]:
    return FetchJob.objects.filter(lease_until__lte=timezone.now())
