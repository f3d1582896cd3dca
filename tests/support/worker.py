"""Does a worker's part in the test's own thread, where a test needs to act between steps."""

from django.utils import timezone

from runs import attempts, queue
from runs.models import Step


def next_step():
    """The id of the next step that would reach a worker, with no waiting between retries."""
    Step.objects.update(not_before=timezone.now())
    queue.dispatch()
    sent = Step.objects.filter(status=Step.Status.SENT).order_by("id")
    return sent.values_list("pk", flat=True).first()


def work(steps=1000):
    for _ in range(steps):
        if (step_id := next_step()) is None:
            return
        attempts.perform(step_id)
