"""Shows a command's long waits on standard error."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from django.core.management.base import CommandError
from rich.console import Console
from rich.progress import BarColumn, Progress, SpinnerColumn, TimeElapsedColumn

from branchwise.llm import actions as models
from branchwise.llm.models import Installation
from branchwise.runs.models import Run
from branchwise.server.celery import app
from branchwise.server.health import worker_answers
from branchwise.server.management.base import printable
from decisions.models import Decision
from decisions.search import progress as searches

UNDER_WAY = (Run.Status.RUNNING, Run.Status.PAUSED)
POLL_SECONDS = 0.1
WORKER_PATIENCE_SECONDS = 30

console = Console(stderr=True, markup=False, highlight=False, emoji=False, soft_wrap=True)


def install_builtin_model() -> None:
    models.install_builtin(actor=None)
    with _waiting() as show:
        while (state := Installation.objects.get()).is_under_way:
            stage = state.get_stage_display()
            if state.stage == Installation.Stage.DOWNLOADING:
                size = f"{state.title}, {state.total_bytes / 1e9:.1f} GB"
                show(f"Built-in model: {stage} {size}", state.done_bytes, state.total_bytes)
            else:
                show(f"Built-in model: {stage}", 0, None)
    if state.stage == Installation.Stage.FAILED:
        raise CommandError(f"The built-in model could not be installed. {state.error}")


def ready_worker() -> None:
    """Waits until the worker has loaded what a search needs, which is no part of its time."""
    with _waiting() as show:
        while not app.control.broadcast("warm_up", reply=True, limit=1, timeout=5):
            show("Waiting for the worker", 0, None)


def follow_search(decision: Decision) -> Run:
    with _waiting() as show:
        while (state := searches.latest_progress(decision)) and state.run.status in UNDER_WAY:
            is_paused = state.run.status == Run.Status.PAUSED
            doing = "Paused in the browser" if is_paused else next(iter(state.doing), state.setback)
            show(doing, state.done, state.planned)
    return searches.runs(decision)[0]


@contextmanager
def _waiting() -> Iterator[Callable[[str, int, int | None], None]]:
    """Gives a function that shows what is happening, and then waits a moment."""
    columns = (SpinnerColumn(), BarColumn(), TimeElapsedColumn())
    said, worker_seen = "", time.monotonic()
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task("")

        def show(doing: str, done: int, total: int | None) -> None:
            nonlocal said, worker_seen
            if doing and doing != said:
                console.print(printable(said := doing))
            bar.update(task, completed=done, total=total)
            time.sleep(POLL_SECONDS)
            silence = time.monotonic() - worker_seen
            if silence > WORKER_PATIENCE_SECONDS / 2 and worker_answers():
                worker_seen = time.monotonic()
            elif silence > WORKER_PATIENCE_SECONDS:
                raise CommandError("No worker answers. Check that one runs, and see its log.")

        yield show
