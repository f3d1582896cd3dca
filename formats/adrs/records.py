"""Reads one file as far as it can be read without its neighbours."""

import re
from dataclasses import dataclass, replace
from pathlib import PurePosixPath

from formats.adrs import asciidoc, facts, front_matter, header, naming, options, outline, vocabulary
from formats.adrs.facts import Fact, Form
from formats.adrs.front_matter import UNSTORABLE, Setting
from formats.adrs.inline import plain
from formats.adrs.outline import Outline, Section
from formats.documents import BadDocument, decode

# With a terminal's colour codes.
CONTROL = re.compile(r"\x1b\[[\d;]*m|[\x01-\x08\x0b\x0c\x0e-\x1f\x7f]")
EXPORTED = re.compile(
    r"# (\d{1,9})\.(?: (.*))?\n\n- Status: .*\n(?:- (?:Date|Deciders|Tags|Aliases): .*\n)*"
    r"\n## Status\n"
)
CONFLICT = re.compile(r"^<{7} ", re.MULTILINE)


@dataclass(frozen=True)
class Record:
    file: str
    source: str
    markup: str
    is_exported: bool
    settings: list[Setting]
    outline: Outline
    # The heading that stands for the whole.
    heading: Section | None
    facts: list[Fact]
    header: header.Header
    by_file: naming.Name
    by_title: naming.Name
    number: int | None
    title: str
    warnings: list[str]


def read(file: str, content: bytes) -> Record:
    source = UNSTORABLE.sub("", decode(content))
    text = CONTROL.sub("", re.sub(r"\r+\n|\r", "\n", source.lstrip("\ufeff")))
    if not text.strip():
        raise BadDocument("", "it is empty")
    markup = naming.ENDINGS.get(PurePosixPath(file).suffix.lower(), "Markdown")
    settings, text = front_matter.split(text)
    page = outline.of(_markdown(text, markup))
    exported = None if settings else EXPORTED.match(text)
    heading = page.sections[0] if exported else _heading(page, settings)
    stated, warnings = _facts(page, settings, heading, is_exported=bool(exported))
    if CONFLICT.search(text):
        warnings.append("It holds the marks of an unresolved merge conflict.")
    by_file = naming.of_file(file)
    if exported:
        # An export's title may itself start with a number or a date, and so may its slug.
        by_title = naming.Name(plain(exported[2] or ""), int(exported[1]))
        by_file = replace(by_file, date=None)
    else:
        by_title = _title(page, heading, stated, by_file.number)
    title = by_title.words
    if not title:
        title = re.sub(r"[-_.\s]+", " ", by_file.words).strip() or PurePosixPath(file).stem
        title = title[:1].upper() + title[1:]
        warnings.append("It has no title, so its file's name is used.")
    return Record(
        file=file,
        source=source,
        markup=markup,
        is_exported=bool(exported),
        settings=settings,
        outline=page,
        heading=heading,
        facts=stated,
        header=header.of(stated, is_exported=bool(exported)),
        by_file=by_file,
        by_title=by_title,
        number=_number(stated, by_file, by_title, warnings),
        title=title,
        warnings=warnings,
    )


def _markdown(text: str, markup: str) -> str:
    if markup == "reStructuredText":
        from formats.adrs import restructured

        return restructured.to_markdown(text)
    return asciidoc.to_markdown(text) if markup == "AsciiDoc" else text


def _heading(page: Outline, settings: list[Setting]) -> Section | None:
    if not page.sections:
        return None
    first = page.sections[0]
    # A record may well be called “Labels” or “Decision: use a queue”.
    is_alone = first.level == 1 and sum(each.level == 1 for each in page.sections) == 1
    if is_alone and vocabulary.key(first.heading) not in ("title", "status", "context"):
        return first
    if first.level == 1 and naming.of_title(first.heading, None).has_id:
        return first
    is_titled = any(setting.key.lower() == "title" for setting in settings)
    is_section = first.label or options.are_listed_under(first.heading)
    has_peers = any(each.level <= first.level for each in page.sections[1:])
    if first.level > 1 and has_peers and any(map(str.strip, page.visible[: first.start])):
        return None
    return None if is_section or (is_titled and first.level > 1) else first


def _facts(
    page: Outline, settings: list[Setting], heading: Section | None, *, is_exported: bool
) -> tuple[list[Fact], list[str]]:
    if is_exported:
        return list(facts.of_export(page)), []
    stated = [*facts.of_settings(settings), *facts.of_header(page, heading)]
    if all(fact.field != "status" for fact in stated) and (stray := facts.stray_status(page)):
        return stated + stray, ["Its status is taken from a line outside its header."]
    return stated, []


def _title(
    page: Outline, heading: Section | None, stated: list[Fact], number: int | None
) -> naming.Name:
    titles = [fact for fact in stated if fact.field == "title"]
    texts = [plain(fact.value) for fact in titles if fact.form == Form.SETTING]
    if heading:
        texts.append(re.sub(r"^Title ?: *", "", heading.heading))
    texts += [plain(fact.value) for fact in titles]
    names = [naming.of_title(text, number) for text in texts]
    ids = vocabulary.lists("files")["ids"]
    words = next((n.words for n in names if n.words and vocabulary.key(n.words) not in ids), "")
    # “# ADR 7” may have its title in the heading below.
    if not words and heading and len(page.sections) > 1 and not page.sections[1].label:
        below = page.sections[1]
        if not any(page.visible[line].strip() for line in heading.own):
            names.append(naming.of_title(below.heading, number))
            words = names[-1].words
    words = words or next((name.words for name in names if name.words), "")
    identified = (name for name in names if name.number is not None or name.date)
    return replace(next(identified, naming.Name("")), words=words)


def _number(
    stated: list[Fact], by_file: naming.Name, by_title: naming.Name, warnings: list[str]
) -> int | None:
    values = (plain(fact.value) for fact in stated if fact.field == "number")
    in_header = [naming.of_file(value).number for value in values]
    numbers = [each for each in (by_file.number, *in_header, by_title.number) if each is not None]
    # A heading is more often copied from another record than a file's name is.
    if others := [number for number in numbers if number != numbers[0]]:
        warnings.append(f"It is numbered both {numbers[0]} and {others[0]}; {numbers[0]} is used.")
    return numbers[0] if numbers else None
