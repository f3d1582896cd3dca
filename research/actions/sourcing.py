"""Giving a study its sources."""

from collections.abc import Sequence

from django.shortcuts import get_object_or_404

from accounts.models import User
from accounts.refusals import Refused
from research import changes, library
from research.actions.writing import editing
from research.models import Errand, Source
from research.sources import extracting
from research.sources.documents import Document, Unreadable
from research.work import errands

MOST_SOURCES = 200


def add(
    *,
    actor: User,
    study_id: int,
    uploads: Sequence[tuple[str, bytes]] = (),
    urls: Sequence[str] = (),
    text: str = "",
    title: str = "",
) -> None:
    """All or nothing, so that the form can be mended and sent again."""
    documents = [(Source.Kind.FILE, _read(name, content)) for name, content in uploads]
    if text:
        documents.append((Source.Kind.PASTED, _read(title or "Pasted text", text)))
    if not (documents or urls):
        raise Refused("Choose a file, give a link or paste some text.")
    with editing(study_id, actor) as study:
        if (
            study.sources.count() + study.errands.count() + len(documents) + len(urls)
            > MOST_SOURCES
        ):
            raise Refused(f"A study can hold {MOST_SOURCES} sources at most.")
        stored = [
            each for kind, document in documents if (each := library.store(study, document, kind))
        ]
        if not (stored or urls):
            raise Refused("The study already holds that text.")
        errands.send(study, Errand.Kind.LINK, urls)
        names = ", ".join([*(f"“{each.title}”" for each in stored), *urls])
        changes.note(study, actor, f"added as sources: {names}")


def remove(*, actor: User, study_id: int, source_id: int) -> None:
    """Its stored copy is deleted, and the findings that quote it are dropped."""
    with editing(study_id, actor) as study:
        source = get_object_or_404(study.sources, pk=source_id)
        if not study.notebook.is_waiting:
            raise Refused("The study may be reading it. Stop the study first.")
        for finding in study.notebook.findings:
            finding.is_dropped |= finding.citation.source_id == source_id
        changes.note(study, actor, f"removed the source “{source.title}”")
        source.delete()


def _read(name: str, content: bytes | str) -> Document:
    try:
        if isinstance(content, str):
            return extracting.from_text(name, content)
        return extracting.extract(name, content)
    except Unreadable as error:
        raise Refused(f"Nothing was added. “{name}”: {error}") from None
