"""A machine that cannot draw. scripts/test-minimal tries a real one."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from branchwise.formats import graphviz
from branchwise.server.embedded import programs
from branchwise.server.embedded.errors import CannotStart
from branchwise.server.folders import Folders

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux's wheel needs them.")


@pytest.fixture
def broken(tmp_path, monkeypatch):
    """A file that keeps Graphviz from loading for as long as it is there."""
    path = tmp_path / "libgobject-2.0.so.0"
    path.write_text("")
    monkeypatch.setenv("LD_LIBRARY_PATH", str(tmp_path))
    monkeypatch.setenv(graphviz.SPARE_LIBRARIES, "")
    return path


def test_missing_libraries_are_installed_into_the_cache(broken, tmp_path, monkeypatch):
    prefixes = []

    def install(title, packages, prefix):
        prefixes.append(prefix)
        broken.unlink()

    monkeypatch.setattr(programs, "install", install)
    for _ in range(2):
        programs.require_graphviz(Folders(tmp_path, tmp_path))
    assert prefixes == [Path(os.environ[graphviz.SPARE_LIBRARIES]).parent]


def test_where_they_cannot_be_had_the_start_says_what_to_install(broken, tmp_path, monkeypatch):
    monkeypatch.setattr(programs, "install", lambda *arguments: "no route")
    with pytest.raises(CannotStart, match=r"libgobject.*no route.*apt-get install libglib"):
        programs.require_graphviz(Folders(tmp_path, tmp_path))


def test_the_image_has_them():
    dockerfile = (Path(__file__).parents[3] / "Dockerfile").read_text()
    assert tuple(re.findall(r"(?<= )lib\S+[0-9]", dockerfile)) == programs.DEBIAN_PACKAGES


def test_the_check_that_the_image_is_built_with_passes():
    dockerfile = (Path(__file__).parents[3] / "Dockerfile").read_text()
    (program,) = re.findall(r"python -c '(.+)'", dockerfile)
    subprocess.run([sys.executable, "-P", "-c", program], check=True)
