"""Does a worker's part in the test's own thread, where a test needs to act between steps."""

from django.utils import timezone

from branchwise.llm import calls, endpoints
from branchwise.runs import attempts, queue, wave
from branchwise.runs.models import Step


def next_step():
    """The id of the next step that would reach a worker, with no waiting between retries."""
    Step.objects.update(not_before=timezone.now())
    queue.dispatch()
    sent = Step.objects.filter(status=Step.Status.SENT).order_by("id")
    return sent.values_list("pk", flat=True).first()


def begin_step():
    """Claims the next step and gets its reply. Gives a function that lands that reply."""
    (step,) = attempts.claim([next_step()])
    reply = calls.ask(endpoints.active(), step.request)

    def land():
        attempts.store(step, reply)
        attempts.advance(step.run)

    return land


def work(steps=1000):
    for _ in range(steps):
        if (step_id := next_step()) is None:
            return
        wave.perform([step_id])
