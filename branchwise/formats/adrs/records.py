"""Reads one file as far as it can be read without its neighbours."""

import re
from dataclasses import dataclass, replace
from pathlib import PurePosixPath
from pkgutil import resolve_name

from branchwise.formats import front_matter
from branchwise.formats.adrs import (
    asciidoc,
    facts,
    header,
    options,
    outline,
    vocabulary,
)
from branchwise.formats.adrs.facts import FactSource, StatedFact
from branchwise.formats.adrs.inline import plain
from branchwise.formats.adrs.names import ENDINGS, ParsedName, parse_file_name, parse_title
from branchwise.formats.adrs.outline import Outline, Section
from branchwise.formats.documents import BadDocument, decode
from branchwise.formats.front_matter import UNSTORABLE, Setting

# With a terminal's colour codes.
CONTROL = re.compile(r"\x1b\[[\d;]*m|[\x01-\x08\x0b\x0c\x0e-\x1f\x7f]")
EXPORTED = re.compile(
    r"# (\d{1,9})\.(?: (.*))?\n\n- Status: .*\n"
    r"(?:- (?:Date|Deciders|Tags|Aliases|Exact deciders|Exact tags|Governs): .*\n)*"
    r"\n## Status\n"
)
CONFLICT = re.compile(r"^<{7} ", re.MULTILINE)


@dataclass(frozen=True)
class ParsedFile:
    file: str
    source: str
    markup: str
    is_exported: bool
    settings: list[Setting]
    outline: Outline
    # The heading that stands for the whole.
    heading: Section | None
    facts: list[StatedFact]
    header: header.Header
    by_file: ParsedName
    by_title: ParsedName
    number: int | None
    title: str
    warnings: list[str]


def read(file: str, content: bytes, *, is_in_thousands: bool = False) -> ParsedFile:
    source = UNSTORABLE.sub("", decode(content))
    text = CONTROL.sub("", re.sub(r"\r+\n|\r", "\n", source.lstrip("\ufeff")))
    if not text.strip():
        raise BadDocument("", "it is empty")
    markup = ENDINGS.get(PurePosixPath(file).suffix.lower(), "Markdown")
    settings, text = _front_matter(text, markup)
    page = outline.parse(_markdown(text, markup))
    exported = None if settings else EXPORTED.match(text)
    by_file = parse_file_name(file, is_in_thousands=is_in_thousands)
    heading = page.sections[0] if exported else _heading(page, settings, by_file)
    stated, warnings = _facts(page, settings, heading, is_exported=bool(exported))
    if CONFLICT.search(text):
        warnings.append("It holds the marks of an unresolved merge conflict.")
    if exported:
        # An export's title may itself start with a number or a date, and so may its slug.
        by_title = ParsedName(plain(exported[2] or ""), int(exported[1]))
        by_file = replace(by_file, date=None)
    else:
        by_title = _title(page, heading, stated, by_file.number)
    title = by_title.words
    if not title:
        title = re.sub(r"[-_.\s]+", " ", by_file.words).strip() or PurePosixPath(file).stem
        title = title[:1].upper() + title[1:]
        warnings.append("It has no title, so its file's name is used.")
    return ParsedFile(
        file=file,
        source=source,
        markup=markup,
        is_exported=bool(exported),
        settings=settings,
        outline=page,
        heading=heading,
        facts=stated,
        header=header.parse(stated, is_exported=bool(exported)),
        by_file=by_file,
        by_title=by_title,
        number=_number(stated, by_file, by_title, warnings),
        title=title,
        warnings=warnings,
    )


def _front_matter(text: str, markup: str) -> tuple[list[Setting], str]:
    # Markdown's own “Title:” lines may be prose, and are read where they stand.
    if markup == "Markdown" and text.lstrip()[:1].isalpha():
        return [], text
    settings, text = front_matter.split(text)
    # A page may have its own, below that from the file beside it.
    more, text = front_matter.split(text) if text.startswith("---") else ([], text)
    return settings + more, text


def _markdown(text: str, markup: str) -> str:
    if markup == "reStructuredText":
        # docutils is slow to load, and few logs need it.
        return str(resolve_name("branchwise.formats.adrs.restructured:to_markdown")(text))
    return asciidoc.to_markdown(text) if markup == "AsciiDoc" else text


def _heading(page: Outline, settings: list[Setting], by_file: ParsedName) -> Section | None:
    if not page.sections:
        return None
    # “Status” and “Date” may stand above the title.
    first = next((each for each in page.sections if each.label not in facts.FIELDS), None)
    if not first or first.level >= page.sections[0].level:
        first = page.sections[0]
    has_peers = any(each.level <= first.level for each in page.sections if each.start > first.start)
    if first.level == 1 and parse_title(first.heading, None).has_id:
        return first
    # A record may well be called “Labels” or “Decision: use a queue”.
    if first.level == 1 and not has_peers and not _is_part(first, by_file):
        return first
    is_titled = any(setting.key.lower() == "title" for setting in settings)
    if first.label or options.are_listed_under(first.heading) or (is_titled and first.level > 1):
        return None
    if not has_peers:
        return first
    above = [line for line in page.visible[: first.start] if line.strip()]
    is_below_title = any(facts.names_title(line) for line in above)
    is_below_text = bool(above) and first.level > 1
    return None if is_below_title or is_below_text or _opens_text(page, first, by_file) else first


def _is_part(section: Section, by_file: ParsedName) -> bool:
    words = vocabulary.key(section.heading)
    label = vocabulary.meanings("labels").get(words)
    return label in ("title", "status", "context", "section") and words != vocabulary.key(
        by_file.words
    )


def _opens_text(page: Outline, section: Section, by_file: ParsedName) -> bool:
    """A few words, none of them in the file's name, with text below them and no header."""
    own, named = (vocabulary.key(each).split() for each in (section.heading, by_file.words))
    is_other = {word[:4] for word in own}.isdisjoint(word[:4] for word in named)
    is_plain = section.heading.isascii() and not re.search(r"\d", section.heading)
    below = next(filter(str.strip, page.visible[section.own.start : section.own.stop]), "")
    is_text = bool(below) and not re.search(r"[:|]|\d{4}", below[:40])
    return len(own) <= 3 <= len(named) and is_other and is_plain and is_text


def _facts(
    page: Outline, settings: list[Setting], heading: Section | None, *, is_exported: bool
) -> tuple[list[StatedFact], list[str]]:
    if is_exported:
        return list(facts.from_export(page)), []
    stated = [*facts.from_settings(settings), *facts.from_header(page, heading)]
    if all(fact.field != "status" for fact in stated):
        stated = facts.staged(stated)
    if all(fact.field != "status" for fact in stated) and (stray := facts.stray_status(page)):
        return stated + stray, ["Its status is taken from a line outside its header."]
    return stated, []


def _title(
    page: Outline, heading: Section | None, stated: list[StatedFact], number: int | None
) -> ParsedName:
    titles = [fact for fact in stated if fact.field == "title"]
    texts = [plain(fact.value) for fact in titles if fact.form == FactSource.SETTING]
    if heading:
        texts.append(re.sub(r"^Title ?: *", "", heading.heading))
    texts += [plain(fact.value) for fact in titles]
    names = [parse_title(text, number) for text in texts]
    words = next((name.words for name in names if _is_telling(name.words)), "")
    # “# ADR 7” may have its title in the heading below.
    if not words and heading and len(page.sections) > 1 and not page.sections[1].label:
        below = page.sections[1]
        if not any(page.visible[line].strip() for line in heading.own):
            names.append(parse_title(below.heading, number))
            words = names[-1].words
    words = words or next((name.words for name in names if name.words), "")
    identified = (name for name in names if name.number is not None or name.date)
    return replace(next(identified, ParsedName("")), words=words)


def _is_telling(title: str) -> bool:
    """It is neither “ADR” nor what was left of the template, such as “RFC template”."""
    lists, words = vocabulary.lists("files"), vocabulary.key(title)
    rest = set(words.split()) - lists["fillers"]
    is_template = bool(rest) and rest <= lists["templates"] and rest != set(words.split())
    return bool(title) and not is_template and words not in lists["ids"] | lists["blank_titles"]


def _number(
    stated: list[StatedFact], by_file: ParsedName, by_title: ParsedName, warnings: list[str]
) -> int | None:
    values = (plain(fact.value) for fact in stated if fact.field == "number")
    in_header = [parse_file_name(value).number for value in values]
    numbers = [each for each in (by_file.number, *in_header, by_title.number) if each is not None]
    # A heading is more often copied from another record than a file's name is.
    if others := [number for number in numbers if number != numbers[0]]:
        warnings.append(f"It is numbered both {numbers[0]} and {others[0]}; {numbers[0]} is used.")
    return numbers[0] if numbers else None
