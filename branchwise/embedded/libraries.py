"""Makes sure that trees can be drawn, on a machine that lacks what Graphviz needs too."""

import os
import subprocess
import sys

from branchwise.embedded import programs
from branchwise.embedded.errors import CannotStart
from branchwise.folders import Folders
from formats import graphviz

# Each has the libraries of `graphviz.SYSTEM_LIBRARIES`.
CONDA_PACKAGES = ("libglib", "xorg-libx11", "xorg-libxext", "xorg-libxrender", "libexpat")
DEBIAN_PACKAGES = ("libglib2.0-0", "libx11-6", "libxext6", "libxrender1", "libexpat1")


def require(folders: Folders) -> None:
    """For this process, and for all that it starts afterwards."""
    prefix = folders.cache / "programs" / "libraries"
    os.environ[graphviz.SPARE_LIBRARIES] = str(prefix / "lib")
    problem = _try_drawing()
    if problem and sys.platform == "linux":
        failure = programs.install("Graphviz's libraries", CONDA_PACKAGES, prefix)
        problem = f"{problem}, and the download failed: {failure}" if failure else _try_drawing()
    if problem:
        raise CannotStart(
            f"Trees cannot be drawn ({problem}). On Debian or Ubuntu, run "
            f"`apt-get install {' '.join(DEBIAN_PACKAGES)}`."
        )


def _try_drawing() -> str:
    """Returns what went wrong. It takes a process, so that this one stays small."""
    command = [sys.executable, "-P", "-c", "from formats import graphviz; graphviz.check()"]
    result = subprocess.run(command, capture_output=True, text=True)
    if result.returncode:
        return (result.stderr.strip() or "Graphviz crashed").splitlines()[-1]
    return ""
