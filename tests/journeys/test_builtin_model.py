"""The real runtime, with the smallest model that the hub serves."""

import hashlib
import json
import re
import shutil
from contextlib import contextmanager

from branchwise.llm.builtin.choices import QWEN
from branchwise.server.folders import Folders
from tests.support.instances import Visitor, eventually
from tests.support.web import web_server


@contextmanager
def hub_serving(gguf):
    """As the first choice's weights. Like the hub, it redirects to a large file."""
    (name,) = QWEN.files
    entry = {"path": name, "size": len(gguf), "lfs": {"oid": hashlib.sha256(gguf).hexdigest()}}
    with web_server() as hub:
        hub.pages = {
            f"/api/models/{QWEN.repository}/tree/main": json.dumps([entry]),
            f"/{QWEN.repository}/resolve/main/{name}": lambda request: request.answer(
                302, headers={"Location": "/stored"}
            ),
            "/stored": ("application/octet-stream", gguf),
        }
        yield hub


def test_it_installs_from_safetensors_and_from_gguf_and_then_weighs_options(running):
    cache = running.folder / "cache"
    cache.mkdir()
    programs = Folders.from_environment().cache / "programs"
    programs.mkdir(parents=True, exist_ok=True)
    (cache / "programs").symlink_to(programs)
    running.environment = {
        "BRANCHWISE_CACHE": str(cache),
        "BRANCHWISE_BUILTIN_MODEL": "smollm2-135m-instruct",
    }
    ada = Visitor(running).sign_up(running.start(), "Ada")
    assert "MB</strong> download" in ada.http.get("/model/builtin/").text

    def has_ended():
        """The hub can take minutes over a file's first byte, or drop the connection."""
        page = ada.http.get("/model/builtin/").text
        if re.search("Hugging Face cannot be reached|The download broke off", page):
            ada.post("/model/install/")
            return False
        return "<progress" not in page

    ada.post("/model/install/")
    # The installation goes on by itself after its worker dies.
    eventually(lambda: any(cache.glob("models/downloads/*/model.safetensors")) or has_ended(), 600)
    running.child("worker").kill()
    eventually(has_ended, 600)
    assert "In use" in ada.http.get("/model/").text, ada.http.get("/model/builtin/").text
    assert sum(path.stat().st_size for path in cache.glob("models/**/*")) < 200_000_000

    eventually(lambda: any(cache.glob("embeddings/*/catalogue-*[0-9a-f].npy")), 120)

    # Ollama made a real GGUF of those weights. With no choice set, the product asks for one first.
    running.stop()
    gguf = max(cache.glob("models/blobs/*"), key=lambda path: path.stat().st_size).read_bytes()
    shutil.rmtree(cache / "models")
    with hub_serving(gguf) as hub:
        running.environment = {"BRANCHWISE_CACHE": str(cache), "HF_ENDPOINT": hub.url}
        running.start()
        ada.post("/model/install/")
        eventually(has_ended, 120)
    assert QWEN.name in ada.http.get("/model/").text, ada.http.get("/model/builtin/").text
    assert sum(path.stat().st_size for path in cache.glob("models/**/*")) < 1.1 * len(gguf)

    ada.post("/teams/1/new/", question="Which message broker should we use?", explore="now")
    panel = "/decisions/1/tree/1/"
    assert "Taken from the catalogue" in ada.http.get(panel).text
    eventually(lambda: "first impression" in ada.http.get(panel).text, 300)
    # A runtime that gave no probabilities would make it 0 or 100.
    assert re.search(r"first impression: [1-9]\d?% sensible", ada.http.get(panel).text)
