"""The shipped topics' embeddings, kept in the cache: making them takes 20 seconds."""

import hashlib
import logging
from functools import cache
from pathlib import Path
from typing import Any

import numpy
from filelock import FileLock

from branchwise.catalogue import files
from branchwise.llm import embeddings
from branchwise.llm.builtin.choices import CannotInstall

logger = logging.getLogger(__name__)


def is_ready() -> bool:
    return embeddings.is_ready() and _path().exists()


def prepare() -> None:
    """Where the hub is out of reach, topics go on being matched by their words alone."""
    if is_ready():
        return
    try:
        embeddings.install()
        with FileLock(_path().with_suffix(".lock")):
            if not is_ready():
                _store()
    except (CannotInstall, OSError) as error:
        logger.warning("The catalogue is searched by keyword only. %s", error)


@cache
def shipped_vectors() -> dict[str, Any]:
    """Those of each shipped topic's questions, by its name."""
    rows, topics = numpy.load(_path()), files.shipped()
    ends = numpy.cumsum([len(each.questions) for each in topics])
    return dict(zip((each.topic for each in topics), numpy.split(rows, ends[:-1]), strict=True))


def _store() -> None:
    partial = _path().with_suffix(".partial.npy")
    questions = [text for each in files.shipped() for text in each.questions]
    numpy.save(partial, embeddings.embed(questions))
    partial.replace(_path())


def _path() -> Path:
    return embeddings.folder() / f"catalogue-{_digest()}.npy"


@cache
def _digest() -> str:
    return hashlib.sha256(b"".join(path.read_bytes() for path in files.paths())).hexdigest()[:16]
