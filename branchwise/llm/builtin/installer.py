"""Takes the built-in model from the hub to active. Each stage can be interrupted and resumed."""

import json
import shutil
import time
from contextlib import suppress
from pathlib import Path

import httpx
from django.conf import settings
from django.db import transaction
from filelock import FileLock, Timeout

from branchwise.llm import calls, endpoints
from branchwise.llm.builtin import choices, hub
from branchwise.llm.builtin.choices import CHAT_TEMPLATE, END_OF_TURN, BuiltinModel, CannotInstall
from branchwise.llm.endpoints import BUILTIN_CONTEXT_TOKENS
from branchwise.llm.messages import ModelError
from branchwise.llm.models import ActiveModel, Installation, Provider

IMPORT_SECONDS = 3600

Stage = Installation.Stage


def is_imported(choice: BuiltinModel) -> bool:
    return any(settings.MODEL_FOLDER.glob(f"manifests/*/*/{choice.name}/latest"))


def import_weights(choice: BuiltinModel, digests: dict[Path, str]) -> None:
    """Makes a model of the downloaded files, given with their SHA-256."""
    definition = {
        "model": choice.name,
        "files": {path.name: f"sha256:{digest}" for path, digest in digests.items()},
        "template": CHAT_TEMPLATE,
        "parameters": {"stop": [END_OF_TURN], "num_ctx": BUILTIN_CONTEXT_TOKENS},
        "quantize": "q4_K_M" if choice.needs_compressing else "",
        "stream": False,
    }
    try:
        with _client() as client:
            for path, digest in digests.items():
                with path.open("rb") as content:
                    _require_success(client.post(f"/api/blobs/sha256:{digest}", content=content))
            _require_success(client.post("/api/create", json=definition))
    except httpx.HTTPError as error:
        raise CannotInstall(f"The model's runtime stopped answering ({error}).") from None
    finally:
        _remove_intermediate_files()


def _client() -> httpx.Client:
    # A proxy named in the environment could not reach this loopback port.
    return httpx.Client(base_url=settings.OLLAMA_URL, timeout=IMPORT_SECONDS, trust_env=False)


def _require_success(response: httpx.Response) -> None:
    if not response.is_success:
        raise CannotInstall(f"The model could not be imported: {response.text[:300]}")


def _remove_intermediate_files() -> None:
    """An import leaves several times the model's size behind."""
    used = set()
    for path in settings.MODEL_FOLDER.glob("manifests/*/*/*/*"):
        manifest = json.loads(path.read_text())
        used |= {layer["digest"] for layer in [manifest["config"], *manifest["layers"]]}
    for blob in settings.MODEL_FOLDER.glob("blobs/*"):
        if blob.is_file() and blob.name.replace("-", ":") not in used:
            blob.unlink()


def already_here() -> BuiltinModel | None:
    return next(filter(is_imported, choices.in_order()), None)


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


def _download_and_import(offer: hub.ModelDownload) -> BuiltinModel:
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
    import_weights(offer.choice, digests)
    shutil.rmtree(folder)
    return offer.choice


def _require_space(offer: hub.ModelDownload, folder: Path) -> None:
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
