"""Takes the built-in model from the hub to active. Each stage can be interrupted and resumed."""

import shutil
import time
from contextlib import suppress
from pathlib import Path

from django.conf import settings
from django.db import transaction
from filelock import FileLock, Timeout

from llm import calls, endpoints
from llm.builtin import choices, hub, ollama
from llm.builtin.choices import CannotInstall, Choice
from llm.messages import ModelError
from llm.models import ActiveModel, Installation, Provider

Stage = Installation.Stage


def already_here() -> Choice | None:
    return next(filter(ollama.has, choices.in_order()), None)


def run() -> None:
    settings.MODEL_FOLDER.mkdir(parents=True, exist_ok=True)
    # Instances may share the cache. Whoever finds it locked is sent here again by the scheduler.
    with suppress(Timeout), FileLock(settings.MODEL_FOLDER / "lock", blocking=False):
        if not Installation.objects.get().is_under_way:
            return
        try:
            _install()
        except (CannotInstall, ModelError, OSError) as error:
            _report(stage=Stage.FAILED, error=str(error))


def _install() -> None:
    if not settings.OLLAMA_URL:
        raise CannotInstall(
            "Ollama is not running. `branchwise up` says why when it starts. Separate processes "
            "start none: connect a model server, or set BRANCHWISE_OLLAMA_URL."
        )
    choice = already_here() or _download_and_import(hub.best_offer())
    _report(stage=Stage.CHECKING, title=choice.name)
    calls.self_check(endpoints.builtin(choice.name))
    with transaction.atomic():
        _report(stage=Stage.READY)
        if Installation.objects.get().activates:
            ActiveModel(pk=1, provider=Provider.BUILTIN, name=choice.name).save()


def _download_and_import(offer: hub.Offer) -> Choice:
    folder = settings.MODEL_FOLDER / "downloads" / offer.choice.name
    folder.mkdir(parents=True, exist_ok=True)
    _require_space(offer, folder)
    _report(stage=Stage.DOWNLOADING, title=offer.choice.name, total_bytes=offer.size)
    progress = _Progress()
    digests = {}
    for file in offer.files:
        path = folder / file.name
        digests[path] = hub.download(file, path, on_progress=progress.show)
        progress.finished_bytes += file.size
    _report(stage=Stage.PREPARING, done_bytes=offer.size)
    ollama.create(offer.choice, digests)
    shutil.rmtree(folder)
    return offer.choice


def _require_space(offer: hub.Offer, folder: Path) -> None:
    needed = offer.disk_needed - sum(path.stat().st_size for path in folder.iterdir())
    if shutil.disk_usage(folder).free < needed:
        raise CannotInstall(
            f"Installing needs {needed / 1e9:.1f} GB free in {settings.MODEL_FOLDER}. "
            "Make room, or set BRANCHWISE_CACHE to another disk."
        )


class _Progress:
    def __init__(self) -> None:
        self.finished_bytes = 0
        self._shown_at = 0.0

    def show(self, current_file_bytes: int) -> None:
        if time.monotonic() - self._shown_at > 0.5:
            self._shown_at = time.monotonic()
            _report(done_bytes=self.finished_bytes + current_file_bytes)


def _report(**fields: object) -> None:
    Installation.objects.update(**fields)
