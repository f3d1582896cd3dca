"""Joins a record to the YAML file that holds its header, as kep.yaml does for a README.md."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from formats import front_matter
from formats.adrs import facts, naming
from formats.adrs.collecting import NOT_READ, File
from formats.documents import BadDocument, decode

DOCUMENT_MARK = re.compile(r"(?m)^(?:---|\.\.\.)[ \t]*$")


def joined(files: Iterable[File]) -> list[File]:
    """The page gets it as front matter, so that a change to either file changes the record."""
    by_path = {file.path: file for file in files}
    readable = [path for path, file in by_path.items() if not file.cause]
    # By their path without its ending, and an index by its folder too.
    pages: dict[str, list[str]] = defaultdict(list)
    for path in readable:
        if not naming.may_be_sidecar(path):
            pages[posixpath.splitext(path)[0]].append(path)
            if naming.is_index(path):
                pages[f"{posixpath.dirname(path)}/"].append(path)
    taken = set()
    for path in filter(naming.may_be_sidecar, readable):
        cause = NOT_READ
        beside = pages[posixpath.splitext(path)[0]] or pages[f"{posixpath.dirname(path)}/"]
        with suppress(BadDocument):
            if beside and beside[0] not in taken and (header := _header(by_path[path].content)):
                for page in (by_path[each] for each in beside):
                    content = (header + decode(page.content)).encode(errors="replace")
                    by_path[page.path] = replace(page, content=content)
                taken.update(beside)
                cause = f"it is read as the header of {beside[0]}"
        by_path[path] = File(path, cause=cause)
    return list(by_path.values())


def _header(content: bytes) -> str:
    """Nothing, if it is other YAML, such as an example's."""
    text = DOCUMENT_MARK.sub("", "\n".join(decode(content).splitlines())).strip()
    header = f"---\n{text}\n---\n"
    stated = {fact.field for fact in facts.of_settings(front_matter.split(header)[0])}
    return header if len(stated & {"title", "number", "status", *facts.DATES}) > 1 else ""
