"""The real runtime, with the smallest model that the hub serves."""

import re

from branchwise.server.folders import Folders
from tests.support.running import Visitor, eventually


def test_the_built_in_model_installs_passes_its_check_and_weighs_options(running):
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
    ada.post("/teams/1/new/", question="Which database should hold our orders?", explore="now")
    panel = "/decisions/1/tree/1/"
    assert "Taken from the catalogue" in ada.http.get(panel).text
    eventually(lambda: "first impression" in ada.http.get(panel).text, 300)
    # A runtime that gave no probabilities would make it 0 or 100.
    assert re.search(r"first impression: [1-9]\d?% sensible", ada.http.get(panel).text)
