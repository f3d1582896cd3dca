"""All of a record that a file can change, as it is now and as it was before each import."""

from collections.abc import Iterator
from dataclasses import dataclass, field, fields, replace
from datetime import date
from difflib import SequenceMatcher
from typing import Any

from accounts import audit
from decisions.models import Record
from formats import markdown, values
from formats.adrs import collecting, pictures, reading
from formats.differences import Difference

LONGEST_SHOWN = 2000


@dataclass(frozen=True)
class Version:
    """Its fields are a record's. It is stored, so a new field needs a default."""

    title: str
    body: str
    status: str = ""
    recorded_on: date | None = None
    deciders: list[str] = field(default_factory=list)
    tags: list[str] = field(default_factory=list)
    aliases: list[str] = field(default_factory=list)
    options: list[dict[str, Any]] = field(default_factory=list)
    pictures: dict[str, str] = field(default_factory=dict)
    links: dict[str, int] = field(default_factory=dict)
    successor_id: int | None = None
    is_edited: bool = False

    @property
    def lines(self) -> list[str]:
        """Without what a file cannot keep, or an editor changes unasked."""
        lines = markdown.CONTROL.sub("", self.body).splitlines()
        return [each.rstrip() for each in lines if each.strip()]

    @property
    def facts(self) -> dict[str, list[str]]:
        return {
            "Title": [self.title],
            "Status": [self.status],
            "Date": [str(self.recorded_on or "")],
            "Deciders": self.deciders,
            "Tags": self.tags,
            "Aliases": self.aliases,
        }


def of(record: Record) -> Version:
    return Version(**{each.name: getattr(record, each.name) for each in fields(Version)})


def apply(version: Version, record: Record) -> None:
    for each in fields(Version):
        setattr(record, each.name, getattr(version, each.name))


def earlier(record: Record) -> list[Version]:
    stored = record.import_changes.exclude(before="").values_list("before", flat=True)
    return [*(values.from_json(Version, each) for each in stored), *_before_undoing(record)]


def differences(before: Version, after: Version) -> list[Difference]:
    found = [
        Difference(name, ", ".join(before.facts[name]), ", ".join(now))
        for name, now in after.facts.items()
        # An export holds them on one line, and without control characters.
        if list(map(markdown.text, now)) != list(map(markdown.text, before.facts[name]))
    ]
    for path, digest in after.pictures.items():
        if before.pictures.get(path) != digest:
            found.append(Difference("Picture", path * (path in before.pictures), f"A new {path}"))
    return [*found, *_in_text(before.lines, after.lines)]


def _in_text(old: list[str], new: list[str]) -> Iterator[Difference]:
    for kind, *places in () if old == new else SequenceMatcher(None, old, new).get_opcodes():
        if kind != "equal":
            above = (each for each in reversed(new[: places[2]]) if each.startswith("#"))
            subject = next(above, "Text").lstrip("# ")
            yield Difference(
                subject, _shown(old[slice(*places[:2])]), _shown(new[slice(*places[2:])])
            )


def _shown(lines: list[str]) -> str:
    text = pictures.without_inline("\n".join(lines))
    return text[:LONGEST_SHOWN] + "…" * (len(text) > LONGEST_SHOWN)


def _before_undoing(record: Record) -> Iterator[Version]:
    """Imports from before they could be undone left their files, and the texts they replaced."""
    originals = list(record.originals.filter(made_by=None))
    if len(originals) < 2:
        return
    updates = audit.history(record).filter(summary__startswith="updated it from")
    bodies = set(updates.values_list("replaced", flat=True))
    for each in originals:
        for entry in reading.read([collecting.File(each.path, each.text.encode())]).entries:
            said = {"recorded_on": entry.date, "deciders": list(entry.deciders)}
            version = replace(of(record), title=entry.title, status=entry.status or "", **said)
            yield from (replace(version, body=body) for body in bodies)
