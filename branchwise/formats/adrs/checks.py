"""Finds which of a folder's records are about some paths, reading no more of them than it must."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from branchwise.formats import front_matter, globs
from branchwise.formats.adrs import governed, names, reader, records
from branchwise.formats.adrs.entries import RecordStatus
from branchwise.formats.adrs.files import File
from branchwise.formats.adrs.inline import plain
from branchwise.formats.documents import BadDocument, decode

Id = int | str

ID = re.compile(r"""^id:[ \t]*["']?(\w+)""", re.MULTILINE)
TITLE = re.compile(r"\s*# (.+)")
SETTING = re.compile(r"^(id|title|status):.*\n(?:[ \t].*\n)*", re.MULTILINE)
# A line of its own, or all that its section says.
STATUS = re.compile(r"\n(?:(?:[-*] )?Status:(.*)|## Status\n([^#]*))")
PLAIN_VALUE = re.compile(r"""\w+: +(?:"([^"\\\n]*)"|'([^'\n]*)'|(\w[^#\n]*)) *""")
SUCCESSOR = re.compile("superseded.?by")


@dataclass
class ChangeFindings:
    matches: list[governed.GovernedMatch] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def check(
    files: Iterable[File], paths: Iterable[str], marked: Mapping[Id | None, set[str]]
) -> ChangeFindings:
    """`marked` has, for each record that an `@adr` marker names, the files with that marker."""
    given, findings, unclaimed = globs.Paths(paths), ChangeFindings(), set(marked)
    for file in reader.with_sidecars(files):
        if file.is_fault:
            findings.warnings.append(f"{file.path} is not read: {file.cause}.")
        if file.cause or not file.content.strip():
            continue
        try:
            text = decode(file.content).replace("\r\n", "\n")
            patterns = governed.declared(text)
            own = record_id(file.path, text) if marked else None
            found = governed.matching(patterns, given) | set(marked.get(own, ()))
            if found and (match := _match(file, text, sorted(found))):
                findings.matches.append(match)
                unclaimed.discard(own)
        except BadDocument as problem:
            findings.warnings.append(f"{file.path} is not read: {problem}.")
        else:
            findings.warnings += (f"{file.path}: {each}" for each in _useless(patterns))
    for each in sorted(unclaimed, key=str):
        name = f"{each:04}" if isinstance(each, int) else each
        findings.warnings.append(f"{min(marked[each])} says @adr {name}, which is no record.")
    findings.matches.sort(key=lambda each: (each.number is None, each.number, each.file))
    return findings


def record_id(path: str, text: str) -> Id | None:
    """What a marker calls it: the id in its front matter, or else the number in its name."""
    settings = front_matter.FENCED.match(text)
    stated = ID.search(settings[2]) if settings else None
    if stated and (stated[1].isdecimal() or len(stated[1]) == governed.ULID_LENGTH):
        return governed.as_id(stated[1])
    return _name(path).number


def _name(path: str) -> names.ParsedName:
    return names.parse_file_name(path, is_in_thousands=True)


def _useless(patterns: Iterable[str]) -> Iterator[str]:
    for each in (pattern.removeprefix("!") for pattern in patterns):
        if each.startswith("/"):
            yield f"{each} matches nothing. Take off its first slash."
        elif each.endswith("/"):
            yield f"{each} matches nothing. For all in that folder, write {each}**"
        elif not globs.alternatives(each):
            yield f"{each[:80]} is too long, or has too many alternatives."


def _match(file: File, text: str, paths: list[str]) -> governed.GovernedMatch | None:
    """None for a template, or another file that is no record."""
    number = _name(file.path).number
    title, status = _stated_plainly(text, number) if number else ("", "")
    if title and status in set(RecordStatus):
        return governed.GovernedMatch(file.path, number, title, status, paths)
    for each in reader.sort_files([records.read(file.path, file.content, is_in_thousands=True)])[0]:
        return governed.GovernedMatch(
            file.path, each.number, each.title, each.header.status or "", paths
        )
    return None


def _stated_plainly(text: str, number: int) -> tuple[str, str]:
    """The title and status, where its header leaves no doubt of them.

    Reading a record whole takes some milliseconds, and a wide change may match a thousand.
    """
    fenced = front_matter.FENCED.match(text)
    written = {each[1]: each[0].rstrip() for each in SETTING.finditer(fenced[2] if fenced else "")}
    below = text[fenced.end() if fenced else 0 :]
    if "title" in written:
        title = _value(written["title"]).replace("`", "")
    else:
        title = plain(heading[1]) if (heading := TITLE.match(below)) else ""
    said = {(line or section).strip().lower() for line, section in STATUS.findall(below)}
    said |= {_value(written["status"]).lower()} if "status" in written else set()
    status = said.pop() if len(said) == 1 else ""
    is_doubtful = status != RecordStatus.SUPERSEDED and SUCCESSOR.search(text.lower())
    if is_doubtful or not title.isprintable():
        return "", ""
    # Beside an id, a title has no number to take off.
    is_whole = {"id", "title"} <= written.keys()
    return title if is_whole else names.parse_title(title, number).words, status


def _value(setting: str) -> str:
    """Empty where it takes a parser to tell."""
    found = PLAIN_VALUE.fullmatch(setting)
    return " ".join("".join(found.groups("")).split()) if found else ""
