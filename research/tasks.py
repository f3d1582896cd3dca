from celery import shared_task
from django.utils import timezone

from research.models import Errand
from research.work import collecting, errands


@shared_task
def run_errand(errand_id: int) -> None:
    collecting.run(errand_id)


@shared_task
def sweep() -> None:
    """Picks up what a dead worker or a lost message dropped."""
    free = Errand.objects.filter(lease_until__lte=timezone.now())
    errands.wake(list(free.values_list("pk", flat=True)))
