"""Finds the options that a record considered, and what it says of each."""

import re
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache

from branchwise.formats.adrs import vocabulary
from branchwise.formats.adrs.entries import RecordOption
from branchwise.formats.adrs.inline import plain
from branchwise.formats.adrs.outline import ANCHOR, Outline, Section, cells, unmarked, within

BOLD_START = re.compile(r"(\*\*|__)(.{1,300}?)\1")
NAME_END = re.compile(
    r"\s[-–—]\s|:\s|：|。|(?<!e\.g)(?<!i\.e)(?<!\b(?:vs|ie|eg))(?<!\d)(?<!\.[A-Z])\.\s"
)
ZERO_WIDTH = "\u200b"
LONGEST_NAME = 120
LONGEST_LEAD = 400
MOST = 200


def extract(page: Outline) -> tuple[RecordOption, ...]:
    weighed = [
        option
        for section in page.sections
        if _weighs(section.heading[: vocabulary.LONGEST])
        for option in _headed(page, page.under(section))
    ][:MOST]
    listed = next(filter(None, (_listed(page, section) for section in _listing(page))), [])
    counted = [each for each in page.sections if counter().match(vocabulary.fold(each.heading))]
    if listed:
        details = weighed or _headed(page, counted)[:MOST]
        return tuple(_with_details(option, details) for option in listed[:MOST])
    counted = [each for each in counted if not _has(each.heading.split()[0], "cumulative")]
    return tuple(weighed or (_headed(page, counted)[:MOST] if len(counted) > 1 else []))


def are_losers(page: Outline) -> bool:
    """The list is one of alternatives, which the chosen option need not be in."""
    first = next((each for each in _listing(page) if _listed(page, each)), None)
    return first is not None and _has(first.heading, "losers")


def counted_elsewhere(page: Outline, listed: Sequence[RecordOption]) -> list[RecordOption]:
    """Those under a heading such as “Option 1” that the list leaves out."""
    counted = [each for each in page.sections if counter().match(vocabulary.fold(each.heading))]
    headed = _headed(page, counted)[:MOST]
    named = ((each, clues(each.name)[1]) for each in headed)
    return [each for each, words in named if words and not meant(words, listed)]


def _listing(page: Outline) -> Iterator[Section]:
    yield from (each for each in page.sections if are_listed_under(each.heading))
    # The first heading may be a title such as “Alternatives to cron”.
    yield from (each for each in page.sections[1:] if _names_topic_too(each.heading))


def _names_topic_too(heading: str) -> bool:
    """As in “Storage options considered” and “Alternatives to a queue”."""
    words = vocabulary.key(heading[: vocabulary.LONGEST])
    return bool(_topical().search(words)) and not _weighs(words) and not counter().match(words)


@cache
def _topical() -> re.Pattern[str]:
    nouns = vocabulary.pattern("options", "nouns", "plain_nouns").pattern
    verbs = vocabulary.pattern("options", "considered").pattern
    return re.compile(
        rf"(?:{verbs}) (?:\w+ )?(?:{nouns})|(?:{nouns}) (?:we )?(?:{verbs})"
        r"|^(?:alternatives to|(?:alternatives|options) for) |(?<!and) alternatives$"
    )


def _has(text: str, *names: str) -> bool:
    return bool(vocabulary.pattern("options", *names).search(vocabulary.key(text)))


def _names_several(text: str) -> bool:
    """It has a word for options that is not also the word for one."""
    return _has(
        vocabulary.pattern("options", "counters").sub("", vocabulary.key(text)),
        "nouns",
        "plain_nouns",
    )


@lru_cache(maxsize=1024)
def are_listed_under(heading: str) -> bool:
    def has(name: str, wording: str) -> bool:
        return bool(vocabulary.pattern("options", name).search(wording))

    known = vocabulary.pattern("options", "nouns", "plain_nouns", "qualifiers", "fillers")
    return _has(heading[: vocabulary.LONGEST], "headings") or any(
        (has("nouns", wording) or (has("plain_nouns", wording) and has("qualifiers", wording)))
        and not known.sub("", wording).strip()
        for part in heading[: vocabulary.LONGEST].split(" - ")
        for wording in vocabulary.wordings(part)
    )


@lru_cache(maxsize=1024)
def _weighs(heading: str) -> bool:
    words = vocabulary.key(heading)
    names = ("weighing", "nouns")
    return all(vocabulary.pattern("options", name).search(words) for name in names)


@cache
def counter() -> re.Pattern[str]:
    counters = vocabulary.pattern("options", "counters").pattern
    return re.compile(
        rf"\W*(?:{counters}) ?#?(\d\d?(?:\.\d\d?)?[a-z]?|[a-z])(?![a-z\d])[\s:：.)–—-]*"
    )


def _is_aside(name: str) -> bool:
    words = vocabulary.key(name)
    rest = vocabulary.pattern("options", "weighing", "asides", "fillers", "nouns").sub("", words)
    is_section = vocabulary.meanings("labels").get(words) in vocabulary.PROSE
    return bool(words) and (not rest.strip() or is_section)


def _listed(page: Outline, section: Section) -> list[RecordOption]:
    below = page.under(section)
    headed = _headed(page, below)
    items = [
        each for each in within(page.items, section.own)[:MOST] if not _argues(page, section, each)
    ]
    bold = _bold(page, section)
    if bold and (not items or bold[0].start < items[0].start) and not headed:
        items = bold[:MOST]
    listed = [option for item in items if (option := _item(page, item))]
    is_counted = bool(headed) and all(counter().match(vocabulary.fold(o.name)) for o in headed)
    if listed and not (is_counted and len(headed) > 1 and len(listed) != len(headed)):
        return [_with_details(option, headed[:MOST]) for option in listed[:MOST]]
    return _ungrouped(page, below, headed) or _tabled(page, section)


def _argues(page: Outline, section: Section, item: range) -> bool:
    """The list is brought in as arguments, as by “That has three flaws:”."""
    above = within(page.paragraphs, range(section.own.start, item.start))
    lead = [page.visible[line][-LONGEST_LEAD:] for line in above[-1][-3:]] if above else []
    return _leads_to_arguments(" ".join(lead))


@lru_cache(maxsize=64)
def _leads_to_arguments(lead: str) -> bool:
    sentence = re.split(r"[.!?]\s", plain(lead))[-1]
    is_lead = sentence.endswith((":", "：")) or len(sentence.split()) < 3
    return is_lead and _has(sentence, "weighing", "arguments") and not _names_several(sentence)


def _ungrouped(
    page: Outline, below: Sequence[Section], headed: list[RecordOption]
) -> list[RecordOption]:
    """Headings such as “Hosted options” are groups, and the options stand under them."""
    groups = [each for each in below[:MOST] if each.level == below[0].level]
    if not groups or not all(_is_group(each.heading) for each in groups):
        return headed
    return [option for each in groups for option in _listed(page, each)] or headed


def _is_group(heading: str) -> bool:
    return _names_several(heading) and not counter().match(vocabulary.fold(heading))


def _headed(page: Outline, sections: Sequence[Section]) -> list[RecordOption]:
    level = min((each.level for each in sections), default=0)
    outermost = [each for each in sections if each.level == level and each.heading]
    counted = [each for each in outermost if counter().match(vocabulary.fold(each.heading))]
    return [
        RecordOption(
            plain(ANCHOR.sub("", each.markdown), page.definitions), text=text_of(page, each.whole)
        )
        for each in (counted if len(counted) > 1 else outermost)
        if not _is_aside(each.heading)
    ]


def _bold(page: Outline, section: Section) -> list[range]:
    """Paragraphs that open with a name in bold, each with what follows it."""
    starts = []
    for paragraph in within(page.paragraphs, section.own):
        line = page.visible[paragraph.start].strip()
        found = BOLD_START.match(line)
        if counter().match(vocabulary.fold(line)) or (found and not _is_aside(found[2])):
            starts.append(paragraph.start)
    counted = [n for n in starts if counter().match(vocabulary.fold(page.visible[n]))]
    starts = counted or starts
    return [range(*pair) for pair in zip(starts, [*starts[1:], section.own.stop], strict=False)]


def _item(page: Outline, lines: range) -> RecordOption | None:
    first = [unmarked(page.visible[lines.start])]
    for line in (page.visible[number].strip() for number in lines[1:]):
        if not line or unmarked(line) != line:
            break
        first.append(line)
    opening = " ".join(first)
    whole = plain(opening, page.definitions).replace(ZERO_WIDTH, "")
    if vocabulary.is_nothing(whole) or _is_aside(whole) or re.fullmatch(r"\{.*\}", whole):
        return None
    count = counter().match(vocabulary.fold(whole))
    skipped = count.end() if count else 0
    bold = BOLD_START.match(opening)
    if bold and len(plain(bold[2])) > skipped and whole.startswith(plain(bold[2])):
        name = plain(bold[2])
    else:
        end = NAME_END.search(whole, skipped + 1)
        name = whole[: end.start()] if end else whole
    rest = whole[len(name) :].lstrip(" :：.。-–—")
    if len(name) > LONGEST_NAME:
        name, rest = textwrap.wrap(name, LONGEST_NAME - 1)[0] + "…", whole
    text = "\n".join(filter(None, [rest, text_of(page, lines[len(first) :])]))
    return RecordOption(name.rstrip(":：. ") or name, text=text)


def _tabled(page: Outline, section: Section) -> list[RecordOption]:
    """A table has a row for each option, or a column."""
    for table in within(page.tables, section.own)[:1]:
        header, _, *body = ([plain(cell) for cell in cells(page.visible[line])] for line in table)
        first = 1 if header[0] == "#" and len(header) > 1 else 0
        rows = [(row + [""] * len(header))[first : len(header)] for row in [header, *body[:MOST]]]
        columns = [list(each) for each in zip(*rows, strict=True)]
        corner = rows[0][0]
        if _has(corner, "counters", "nouns") and not _are_counted(rows[0][1:]):
            return _by_row(rows)
        if _are_counted(rows[0][1:]) or _has(corner, "aspects") or _are_aspects(columns[0][1:]):
            return _by_row(columns)
        if _are_counted(columns[0][1:]) or _are_aspects(rows[0][1:]):
            return _by_row(rows)
    return []


def _are_counted(names: Sequence[str]) -> bool:
    return len(names) > 1 and all(counter().match(vocabulary.fold(each)) for each in names)


def _are_aspects(names: Sequence[str]) -> bool:
    return any(_has(each, "aspects", "weighing") and len(each.split()) < 4 for each in names)


def _by_row(rows: Sequence[Sequence[str]]) -> list[RecordOption]:
    (_, *aspects), *others = rows
    return [
        RecordOption(
            name, text="\n".join(f"{a}: {b}" for a, b in zip(aspects, said, strict=True) if b)
        )
        for name, *said in others
        if name and not _is_aside(name)
    ]


def text_of(page: Outline, lines: range) -> str:
    """A line for each paragraph, item or heading."""
    blocks: list[list[str]] = [[]]
    for line in (page.visible[number].strip() for number in lines):
        said = re.sub(r"^#+ ", "", unmarked(line))
        if said != line or not line or line.startswith(("|", "**")):
            blocks.append([])
        if vocabulary.WORD.search(said):
            blocks[-1].append(said)
    return "\n".join(plain(" ".join(block), page.definitions) for block in blocks if block)


@lru_cache(maxsize=1024)
def clues(name: str) -> tuple[str, str]:
    """Its count, as in “Option B”, and its words."""
    folded = vocabulary.fold(name)
    count = counter().match(folded)
    return (count[1], vocabulary.key(name[count.end() :])) if count else ("", vocabulary.key(name))


def meant(mention: str, options: Sequence[RecordOption]) -> RecordOption | None:
    if same := [option for option in options if option.name == mention]:
        return same[0]
    count, words = clues(mention)
    known = [(option, *clues(option.name)) for option in options]
    starting = [(o, name) for o, _, name in known if name and f"{words} ".startswith(f"{name} ")]
    longest = max((len(name) for _, name in starting), default=0)
    for found in (
        [option for option, its_count, _ in known if count and its_count == count],
        [option for option, name in starting if len(name) == longest],
        [option for option, _, name in known if words and name.startswith(f"{words} ")],
    ):
        if len(found) == 1:
            return found[0]
    is_position = count.isdecimal() and 0 < int(count) <= len(options)
    return options[int(count) - 1] if is_position and not any(c for _, c, _ in known) else None


def _with_details(option: RecordOption, details: Sequence[RecordOption]) -> RecordOption:
    more = meant(option.name, details)
    if more is None or more.text in option.text:
        return option
    return replace(option, text=f"{option.text}\n{more.text}".strip())
