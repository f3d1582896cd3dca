"""Writes records in the one layout that both adr-tools and log4brains read."""

import io
import re
import zipfile
from collections.abc import Iterable, Iterator, Mapping
from pathlib import PurePosixPath
from unicodedata import normalize

import yaml
from anyascii import anyascii

from branchwise.formats.adrs import governed, log4brains
from branchwise.formats.adrs.entries import OWN_DIALECT, RecordPage, RecordStatus, RelatedRecord
from branchwise.formats.markdown import bullets, joined, section, text

FOLDER = "docs/adr"
LONGEST_SLUG = 60
LONGEST_ADRKIT_TITLE = 120
BARE_ID = re.compile(r"^(id: |supersededBy: |- )(\d+)$", re.MULTILINE)
# With the kana that Japanese writes between them.
IDEOGRAPHIC = "\u3005-\u3007\u3041-\u30ff\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff"
NOT_IDEOGRAPHIC = re.compile(f"[^{IDEOGRAPHIC}]+")
# log4brains calls a record without a status accepted, and one with an unknown word a draft.
NO_STATUS = "unknown"
# adr-tools needs a heading to end the status. Reading takes this one out again.
ADDED_HEADING = "## Notes <!-- added on export -->"


def stem(number: int | None, title: str) -> str:
    # Emoji would be spelled out, and an apostrophe would split its word.
    letters = re.sub(r"[^\w\u0300-\u1cff]", " ", re.sub("['’]", "", normalize("NFC", title)))
    # Nothing in a title says whether its ideographs are to be read as Chinese or as Japanese.
    spelt = NOT_IDEOGRAPHIC.sub(lambda found: anyascii(found[0]), letters)
    slug = "-".join(re.findall(f"[a-z0-9{IDEOGRAPHIC}]+", spelt.lower()))
    if len(slug) > LONGEST_SLUG:
        slug = slug[: LONGEST_SLUG + 1].rsplit("-", 1)[0][:LONGEST_SLUG]
    return ("" if number is None else f"{number:04}-") + (slug or "decision")


def markdown(page: RecordPage) -> str:
    body = re.sub(r"\r\n?", "\n", page.body).strip("\n").rstrip()
    blocks = [
        f"# {_heading(page.number, page.title)}",
        bullets(_facts(page)),
        section("Status", *_status(page)),
        "" if re.match("## (?!Status)", body) else ADDED_HEADING,
        body,
    ]
    return joined(blocks) + "\n"


def for_reading(page: RecordPage) -> str:
    """For a person: without what `markdown` repeats, respells or makes up for other tools."""
    stated = {
        "Status": [page.status or ""],
        "Date": [str(page.date or "")],
        "Deciders": page.deciders,
        "Tags": page.tags,
        "Aliases": page.aliases,
    }
    facts = [
        f"{label}: {', '.join(map(text, said))}" for label, said in stated.items() if any(said)
    ]
    facts += [governed.line(page.governs)] if page.governs else []
    heading = f"# {_heading(page.number, page.title)}"
    return joined([heading, bullets([*facts, *_relations(page)]), page.body]) + "\n"


def adrkit_front_matter(page: RecordPage, *, fingerprint: str) -> str:
    """Front matter that adrkit accepts. It refuses a record with any key that it does not know."""
    is_superseded = page.status == RecordStatus.SUPERSEDED
    successor = page.successor if is_superseded else None
    status = RecordStatus.DEPRECATED if is_superseded and not successor else page.status
    source = {"sourceKind": "other", "sourceRef": OWN_DIALECT, "fingerprint": fingerprint}
    settings = {
        "id": f"{page.number or 0:04}",
        "title": " ".join(page.title.split())[:LONGEST_ADRKIT_TITLE].ljust(3),
        "status": str(status or RecordStatus.DRAFT),
        "date": page.date,
        "supersedes": [f"{each.number:04}" for each in page.supersedes],
        "supersededBy": successor and f"{successor.number:04}",
        "affects": governed.affects(page.governs),
        # Its deciders are handles or addresses, which only a record from elsewhere may lack.
        "provenance": {"importedFrom": source},
    }
    given = {name: value for name, value in settings.items() if value}
    written = yaml.safe_dump(given, allow_unicode=True, sort_keys=False)
    # PyYAML leaves 0008 bare, since YAML 1.1 takes it for text. adrkit's YAML 1.2 does not.
    return "---\n" + BARE_ID.sub(r"\1'\2'", written) + "---"


def folder(pages: Iterable[RecordPage], *, name: str, tz: str) -> dict[str, bytes]:
    project = {"name": name, "tz": tz, "adrFolder": f"./{FOLDER}"}
    settings = yaml.safe_dump({"project": project}, allow_unicode=True, sort_keys=False)
    files = {".adr-dir": f"{FOLDER}\n".encode(), ".log4brains.yml": settings.encode()}
    numbers = set()
    for page in sorted(pages, key=lambda page: page.number or 0):
        if page.number in numbers:
            raise ValueError(f"Two records have the number {page.number}.")
        numbers.add(page.number)
        files[f"{FOLDER}/{stem(page.number, page.title)}.md"] = markdown(page).encode()
        for asset, content in sorted(page.assets.items()):
            path = PurePosixPath(asset)
            if not path.name or path.is_absolute() or ".." in path.parts or "\\" in asset:
                raise ValueError(f"The attachment “{asset}” would leave its folder.")
            files[f"{FOLDER}/assets/{page.number:04}/{path}"] = content
    return files


def zipped(files: Mapping[str, bytes]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path in sorted(files):
            # Its time stays 1980 and its system Unix, so that equal files give equal bytes.
            member = zipfile.ZipInfo(path)
            member.create_system = 3
            member.external_attr = 0o100644 << 16
            archive.writestr(member, files[path], zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def _heading(number: int | None, title: str) -> str:
    # A straight quote would end the label in adr-tools' graph. Graphviz knows this entity too.
    heading = text(title) if number is None else f"{number}. {text(title)}"
    return heading.replace('"', "&quot;").rstrip()


def link(record: RelatedRecord) -> str:
    return f"[{_heading(record.number, record.title)}]({stem(record.number, record.title)}.md)"


def _facts(page: RecordPage) -> Iterator[str]:
    if page.status == RecordStatus.SUPERSEDED and page.successor:
        successor = stem(page.successor.number, page.successor.title)
        yield f"Status: superseded by [{successor}]({successor}.md)"
    else:
        yield f"Status: {page.status or NO_STATUS}"
    if page.date:
        yield f"Date: {page.date.isoformat()}"
    deciders, tags = (
        tuple(map(log4brains.decider, page.deciders)),
        tuple(map(log4brains.tag, page.tags)),
    )
    lists = {
        "Deciders": deciders,
        "Tags": tags,
        "Aliases": page.aliases,
        "Exact deciders": page.deciders if page.deciders != deciders else (),
        "Exact tags": page.tags if page.tags != tags else (),
    }
    for label, names in lists.items():
        if escaped := [each.replace(",", "\\,") for each in map(text, names) if each]:
            yield f"{label}: {', '.join(escaped)}"
    if page.governs:
        yield governed.line(page.governs)


def _status(page: RecordPage) -> Iterator[str]:
    if page.status != RecordStatus.SUPERSEDED or not page.successor:
        yield (page.status or NO_STATUS).capitalize()
    yield from _relations(page)


def _relations(page: RecordPage) -> Iterator[str]:
    if page.successor:
        yield f"Superseded by {link(page.successor)}"
    yield from (f"Supersedes {link(each)}" for each in page.supersedes)
    yield from (f"Related to {link(each)}" for each in page.related)
