"""Finds the options that a record considered, what it says of each, and which it chose."""

import re
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from itertools import islice

from formats.adrs import labels, vocabulary
from formats.adrs.entries import Option
from formats.adrs.inline import plain
from formats.adrs.outline import Outline, Section, cells, unmarked, within

BOLD_START = re.compile(r"(\*\*|__)(.{1,300}?)\1")
NAME_END = re.compile(r"\s[-–—]\s|:\s|：|。|(?<!e\.g)(?<!i\.e)(?<!vs)(?<!\d)\.\s")
QUOTED = re.compile(r"[\"“„«「](.+?)[\"”“»」](?!\w)")
BRACKETED = re.compile(r"\s?(?:[(（\[]([^()（）\[\]]{1,30})[)）\]]|[-–—] (\w+))\W*$")
REASON = re.compile(r",| because ")
LONGEST_NAME = 120
MOST = 200


def of(page: Outline) -> tuple[Option, ...]:
    weighed = [
        option
        for section in page.sections
        if _weighs(section.heading[: labels.LONGEST])
        for option in _headed(page, page.under(section))
    ][:MOST]
    listing = (each for each in page.sections if are_listed_under(each.heading))
    listed = next(filter(None, (_listed(page, section) for section in listing)), [])
    counted = [each for each in page.sections if _counter().match(vocabulary.fold(each.heading))]
    if listed:
        details = weighed or _headed(page, counted)[:MOST]
        found = [_with_details(option, details) for option in listed[:MOST]]
    else:
        found = weighed or (_headed(page, counted)[:MOST] if len(counted) > 1 else [])
    chosen = _chosen(page, found)
    return tuple(replace(option, is_chosen=option is chosen) for option in found)


@lru_cache(maxsize=1024)
def are_listed_under(heading: str) -> bool:
    def has(name: str, wording: str) -> bool:
        return bool(vocabulary.pattern("options", name).search(wording))

    known = vocabulary.pattern("options", "nouns", "plain_nouns", "qualifiers", "fillers")
    return any(
        (has("nouns", wording) or (has("plain_nouns", wording) and has("qualifiers", wording)))
        and not known.sub("", wording).strip()
        for part in heading[: labels.LONGEST].split(" - ")
        for wording in labels.wordings(part)
    )


@lru_cache(maxsize=1024)
def _weighs(heading: str) -> bool:
    words = vocabulary.key(heading)
    names = ("weighing", "nouns")
    return all(vocabulary.pattern("options", name).search(words) for name in names)


@cache
def _counter() -> re.Pattern[str]:
    counters = vocabulary.pattern("options", "counters").pattern
    return re.compile(rf"\W*(?:{counters}) ?#?(\d\d?[a-z]?|[a-z])(?![a-z\d])[\s:：.)–—-]*")


def _is_aside(name: str) -> bool:
    words = vocabulary.key(name)
    rest = vocabulary.pattern("options", "weighing", "asides", "fillers", "nouns").sub("", words)
    is_section = vocabulary.meanings("labels").get(words) in labels.PROSE
    return bool(words) and (not rest.strip() or is_section)


def _listed(page: Outline, section: Section) -> list[Option]:
    below = page.under(section)
    headed = _headed(page, below)
    items = within(page.items, section.own)[:MOST]
    bold = _bold(page, section)
    if bold and (not items or bold[0].start < items[0].start) and not headed:
        items = bold[:MOST]
    listed = [option for item in items if (option := _item(page, item))]
    is_counted = bool(headed) and all(_counter().match(vocabulary.fold(o.name)) for o in headed)
    if listed and not (is_counted and len(headed) > 1 and len(listed) != len(headed)):
        return [_with_details(option, headed[:MOST]) for option in listed[:MOST]]
    return headed or list(_rows(page, section))


def _headed(page: Outline, sections: Sequence[Section]) -> list[Option]:
    level = min((each.level for each in sections), default=0)
    outermost = [each for each in sections if each.level == level and each.heading]
    counted = [each for each in outermost if _counter().match(vocabulary.fold(each.heading))]
    return [
        Option(each.heading, text=_text(page, each.whole))
        for each in (counted if len(counted) > 1 else outermost)
        if not _is_aside(each.heading)
    ]


def _bold(page: Outline, section: Section) -> list[range]:
    """Paragraphs that open with a name in bold, each with what follows it."""
    starts = []
    for paragraph in within(page.paragraphs, section.own):
        line = page.visible[paragraph.start].strip()
        found = BOLD_START.match(line)
        if _counter().match(vocabulary.fold(line)) or (found and not _is_aside(found[2])):
            starts.append(paragraph.start)
    counted = [n for n in starts if _counter().match(vocabulary.fold(page.visible[n]))]
    starts = counted or starts
    return [range(*pair) for pair in zip(starts, [*starts[1:], section.own.stop], strict=False)]


def _item(page: Outline, lines: range) -> Option | None:
    first = [unmarked(page.visible[lines.start])]
    for line in (page.visible[number].strip() for number in lines[1:]):
        if not line or unmarked(line) != line:
            break
        first.append(line)
    opening = " ".join(first)
    whole = plain(opening)
    if vocabulary.is_nothing(whole) or _is_aside(whole) or re.fullmatch(r"\{.*\}", whole):
        return None
    counter = _counter().match(vocabulary.fold(whole))
    skipped = counter.end() if counter else 0
    bold = BOLD_START.match(opening)
    if bold and len(plain(bold[2])) > skipped and whole.startswith(plain(bold[2])):
        name = plain(bold[2])
    else:
        end = NAME_END.search(whole, skipped + 1)
        name = whole[: end.start()] if end else whole
    rest = whole[len(name) :].lstrip(" :：.。-–—")
    if len(name) > LONGEST_NAME:
        name, rest = textwrap.wrap(name, LONGEST_NAME - 1)[0] + "…", whole
    text = "\n".join(filter(None, [rest, _text(page, lines[len(first) :])]))
    return Option(name.rstrip(":：. ") or name, text=text)


def _rows(page: Outline, section: Section) -> Iterator[Option]:
    for table in within(page.tables, section.own)[:1]:
        header, _, *rows = ([plain(cell) for cell in cells(page.visible[line])] for line in table)
        first = 1 if header[0] == "#" and len(header) > 1 else 0
        if vocabulary.pattern("options", "counters", "nouns").search(vocabulary.key(header[first])):
            for row in rows:
                said = zip(header[first + 1 :], row[first + 1 :], strict=False)
                if any(row[first : first + 1]):
                    yield Option(row[first], text="\n".join(f"{a}: {b}" for a, b in said if b))


def _text(page: Outline, lines: range) -> str:
    """A line for each paragraph, item or heading."""
    blocks: list[list[str]] = [[]]
    for line in (page.visible[number].strip() for number in lines):
        said = re.sub(r"^#+ ", "", unmarked(line))
        if said != line or not line or line.startswith(("|", "**")):
            blocks.append([])
        if vocabulary.WORD.search(said):
            blocks[-1].append(said)
    return "\n".join(plain(" ".join(block)) for block in blocks if block)


@lru_cache(maxsize=1024)
def _clues(name: str) -> tuple[str, str]:
    """Its count, as in “Option B”, and its words."""
    folded = vocabulary.fold(name)
    counter = _counter().match(folded)
    return (
        (counter[1], vocabulary.key(name[counter.end() :]))
        if counter
        else ("", vocabulary.key(name))
    )


def _meant(mention: str, options: Sequence[Option]) -> Option | None:
    if same := [option for option in options if option.name == mention]:
        return same[0]
    count, words = _clues(mention)
    clues = [(option, *_clues(option.name)) for option in options]
    starting = [(o, name) for o, _, name in clues if name and f"{words} ".startswith(f"{name} ")]
    longest = max((len(name) for _, name in starting), default=0)
    for found in (
        [option for option, its_count, _ in clues if count and its_count == count],
        [option for option, name in starting if len(name) == longest],
        [option for option, _, name in clues if words and name.startswith(f"{words} ")],
    ):
        if len(found) == 1:
            return found[0]
    is_position = count.isdecimal() and 0 < int(count) <= len(options)
    return options[int(count) - 1] if is_position and not any(c for _, c, _ in clues) else None


def _with_details(option: Option, details: Sequence[Option]) -> Option:
    more = _meant(option.name, details)
    if more is None or more.text in option.text:
        return option
    return replace(option, text=f"{option.text}\n{more.text}".strip())


def _chosen(page: Outline, options: Sequence[Option]) -> Option | None:
    if not options:
        return None
    for option in options:
        mark = BRACKETED.search(option.name)
        if mark and vocabulary.key(mark[1] or mark[2]) in vocabulary.lists("options")["marks"]:
            return option
    decisions = (section for section in page.sections if section.label == "decision")
    texts = (_text(page, each.own).replace(":\n", ": ") for each in decisions)
    for line in islice((line for text in texts for line in text.split("\n")[:5]), 20):
        found = vocabulary.pattern("options", "choosing").search(vocabulary.fold(line))
        rest = line[found.end() :].lstrip(" :：") if found else line
        if not found and not _counter().match(vocabulary.fold(line)):
            continue
        # A name may itself hold quotation marks.
        if quoted := [option for option in options if rest.startswith(f"“{option.name}”")]:
            return max(quoted, key=lambda option: len(option.name))
        in_quotes = QUOTED.match(rest)
        mention = in_quotes[1] if in_quotes else REASON.split(rest)[0]
        if meant := _meant(mention, options) or _resembled(mention, options):
            return meant
    return None


def _resembled(mention: str, options: Sequence[Option]) -> Option | None:
    """People shorten or reword the name. It must still fit one option clearly best."""
    words = set(_clues(mention)[1].split())
    shares = []
    for option in options:
        its = set(_clues(option.name)[1].split())
        shares.append(len(words & its) / max(len(words), 1))
    best, second, *_ = sorted([*shares, 0.0], reverse=True)
    return options[shares.index(best)] if best >= 0.75 and best - second >= 0.2 else None
