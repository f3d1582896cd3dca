"""Finds PostgreSQL, Valkey, Ollama and Graphviz's libraries: conda-forge's, or the machine's."""

import asyncio
import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock

from branchwise.formats import graphviz
from branchwise.server.embedded.errors import CannotStart
from branchwise.server.folders import Folders

# Each has the libraries of `graphviz.SYSTEM_LIBRARIES`.
CONDA_PACKAGES = ("libglib", "xorg-libx11", "xorg-libxext", "xorg-libxrender", "libexpat")
DEBIAN_PACKAGES = ("libglib2.0-0", "libx11-6", "libxext6", "libxrender1", "libexpat1")


@dataclass(frozen=True)
class Program:
    title: str
    folder: str
    package: str
    executables: tuple[str, ...]
    alternative: str


POSTGRES = Program("PostgreSQL", "postgresql-18", "postgresql=18", ("postgres",), "DATABASE_URL")
VALKEY = Program(
    "Valkey", "valkey", "valkey-server", ("valkey-server", "redis-server"), "REDIS_URL"
)
# The builds for graphics cards take gigabytes. Such a machine can run its own Ollama.
OLLAMA = Program("Ollama", "ollama", "ollama 0.24.* cpu*", ("ollama",), "BRANCHWISE_LLM_URL")


def find(program: Program, *, cache: Path) -> Path:
    """The program's executable, installed first if need be."""
    prefix = cache / "programs" / program.folder
    failure = install(program.title, [program.package], prefix)
    if not failure:
        return prefix / "bin" / program.executables[0]
    if own := _on_this_machine(program):
        print(f"{program.title} could not be downloaded. Using {own}.", file=sys.stderr)
        return own
    raise CannotStart(
        f"{program.title} could not be downloaded ({failure}). "
        f"Install it on this machine, or set {program.alternative}."
    )


def install(title: str, packages: Sequence[str], prefix: Path) -> str:
    """Returns why it failed, if it did. Instances may share the cache, so another may be at it."""
    if (prefix / "complete").exists():
        return ""
    prefix.mkdir(parents=True, exist_ok=True)
    with FileLock(prefix.parent / "lock"):
        return _install_once(title, packages, prefix)


def _install_once(title: str, packages: Sequence[str], prefix: Path) -> str:
    if (prefix / "complete").exists():
        return ""
    print(f"Installing {title} into {prefix}", file=sys.stderr)
    # The solver's memory would otherwise stay with the supervisor for as long as it runs.
    result = subprocess.run(
        [sys.executable, "-P", "-m", __name__, prefix, *packages],
        capture_output=True,
        text=True,
        umask=0o022,
    )
    if result.returncode:
        return (result.stderr.strip() or "the installer was stopped").splitlines()[-1]
    (prefix / "complete").touch()
    return ""


def _on_this_machine(program: Program) -> Path | None:
    for name in program.executables:
        # Debian keeps PostgreSQL's server programs off the PATH.
        debian = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"))
        if found := shutil.which(name) or (debian and debian[-1]):
            return Path(found).resolve()
    return None


async def _install(packages: list[str], prefix: Path) -> None:
    # Only a first start needs it, and it takes 9 MB.
    from rattler import Gateway, VirtualPackage, install, solve  # noqa: PLC0415

    downloads = prefix.parent / "downloads"
    records = await solve(
        ["conda-forge"],
        packages,
        gateway=Gateway(cache_dir=downloads / "index"),
        virtual_packages=VirtualPackage.detect(),
    )
    await install(records, target_prefix=prefix, cache_dir=downloads, show_progress=False)


# Makes sure that trees can be drawn, on a machine that lacks what Graphviz needs too.


def require_graphviz(folders: Folders) -> None:
    """For this process, and for all that it starts afterwards."""
    prefix = folders.cache / "programs" / "libraries"
    os.environ[graphviz.SPARE_LIBRARIES] = str(prefix / "lib")
    problem = _try_drawing()
    if problem and sys.platform == "linux":
        failure = install("Graphviz's libraries", CONDA_PACKAGES, prefix)
        problem = f"{problem}, and the download failed: {failure}" if failure else _try_drawing()
    if problem:
        raise CannotStart(
            f"Trees cannot be drawn ({problem}). On Debian or Ubuntu, run "
            f"`apt-get install {' '.join(DEBIAN_PACKAGES)}`."
        )


def _try_drawing() -> str:
    """Returns what went wrong. It takes a process, so that this one stays small."""
    command = [
        sys.executable,
        "-P",
        "-c",
        "from branchwise.formats import graphviz; graphviz.check()",
    ]
    result = subprocess.run(command, capture_output=True, text=True)
    if result.returncode:
        return (result.stderr.strip() or "Graphviz crashed").splitlines()[-1]
    return ""


if __name__ == "__main__":
    asyncio.run(_install(sys.argv[2:], Path(sys.argv[1])))
