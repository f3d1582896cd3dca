"""Imports weights into the embedded Ollama."""

import json
from pathlib import Path

import httpx
from django.conf import settings

from llm.builtin.choices import CHAT_TEMPLATE, END_OF_TURN, CannotInstall, Choice
from llm.endpoints import BUILTIN_CONTEXT_TOKENS

IMPORT_SECONDS = 3600


def has(choice: Choice) -> bool:
    return any(settings.MODEL_FOLDER.glob(f"manifests/*/*/{choice.name}/latest"))


def create(choice: Choice, digests: dict[Path, str]) -> None:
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
