"""Finds a quotation in the stored copy of its source, and widens it to all that it depends on."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

from research.sources import passages
from research.sources.documents import TextPassage
from research.sources.sentences import ends, is_abbreviation

# Fewer words could be found in almost any text.
FEWEST_LETTERS = 16
# What copying changes without changing the meaning.
PLAIN = str.maketrans("‘’“”–—−", "''\"\"---", "`*_")
FINISHED = re.compile(r"[.!?。！？][\"'”’»)\]」』）]*\s*$")
NEGATION = r"\b(?:not|no|never|nor|neither|cannot|without|unless|except)\b|n['’]t\b"
# No sentence ends so.
DANGLING = re.compile(rf"(?:[,…]|{NEGATION}|\b(?:an?|the|and|or|of|to|in|with|is|are|than))$")
# Footers, footnotes and headers can stand between the halves of a sentence.
LINES_AT_A_PAGE_BREAK = 4
MOST_WORDS_IN_A_FOOTER = 6
LONGEST_ITEM = 160
GLUE = "\xa0"

Span = tuple[int, int]


def sentences(text: str) -> list[str]:
    return [_line(text[start:end]) for start, end in _spans(text)]


def is_quotable(text: str) -> bool:
    return sum(map(str.isalnum, text)) >= FEWEST_LETTERS


def locate(quotation: str, text: str) -> str | None:
    """The whole sentences that hold it, so that no “not” or “unless” can be left out."""
    wanted, spans = _plain(quotation).strip("\"' .…"), _spans(text)
    plain = [_plain(text[start:end]) for start, end in spans]
    start = " ".join(plain).find(wanted)
    if start < 0 or not is_quotable(wanted):
        return None
    offsets = pairwise(accumulate((len(each) + 1 for each in plain), initial=0))
    held = [
        span
        for span, (first, after) in zip(spans, offsets, strict=True)
        if first < start + len(wanted) and start < after - 1
    ]
    return _line(text[_with_lead_in(text, held[0][0]) : held[-1][1]])


def in_full(passages: Sequence[TextPassage], first: int, last: int) -> str:
    """The text of those passages, with the rest of each sentence that runs over their ends."""
    text = "\n".join(each.text for each in passages)
    starts = list(accumulate((len(each.text) + 1 for each in passages), initial=0))
    for (before, after), seam in zip(pairwise(passages), starts[1:], strict=False):
        if run_on := _run_on(before, after):
            start, end = seam - 1 - run_on[0], seam + run_on[1]
            glued = re.sub(r"\n|(?<=[.!?\"'”’)\]]) ", GLUE, text[start:end])
            text = text[:start] + glued + text[end:]
    held = [each for each in _spans(text) if starts[first] < each[1] and each[0] < starts[last + 1]]
    return text[_with_lead_in(text, held[0][0]) : held[-1][1]].strip() if held else ""


def _run_on(before: TextPassage, after: TextPassage) -> Span | None:
    """How far back and how far on from their seam one sentence is sure to reach."""
    tail = before.text.split("\n")[-LINES_AT_A_PAGE_BREAK:]
    head = after.text.split("\n")[:LINES_AT_A_PAGE_BREAK]
    if before.place == after.place or not before.place.startswith(passages.PAGE):
        was_cut = len(tail[-1]) > passages.LONGEST * 0.9 and not FINISHED.search(tail[-1])
        return (0, 0) if was_cut else None
    broken_off = [n for n, line in enumerate(tail) if line[-1:].islower() or DANGLING.search(line)]
    dangling = [n for n in broken_off if DANGLING.search(tail[n]) or _is_prose(tail[n])]
    resumed = [n for n, line in enumerate(head) if line[:1].islower()]
    if dangling or (broken_off and resumed):
        back = tail[(dangling or broken_off)[0] + 1 :]
        # A name can resume it, and then only the lack of a full stop tells the header.
        finished = (n for n, line in enumerate(head) if any(ends(line)))
        on = head[: resumed[0] if resumed else next(finished, 0)]
        return sum(len(line) + 1 for line in back), sum(len(line) + 1 for line in on)
    return None if FINISHED.search(tail[-1]) else (0, 0)


def _is_prose(line: str) -> bool:
    """Unlike a header or a footer, it is long or holds the end of a sentence."""
    return len(line.split()) > MOST_WORDS_IN_A_FOOTER or any(ends(line))


def _spans(text: str) -> list[Span]:
    cuts = sorted({0, *ends(text), *_line_ends(text), len(text)})
    return [(start, end) for start, end in pairwise(cuts) if text[start:end].strip()]


def _line_ends(text: str) -> Iterator[int]:
    """Each paragraph, item and row is a line. But a reader can mistake a wrapped line for one."""
    for found in re.finditer(r"\n", text):
        before = text[max(found.start() - 20, 0) : found.start()]
        following = text[found.end() : found.end() + 1]
        is_wrapped = before[-1:].isalpha() and following.islower()
        is_shortened = before.endswith(".") and is_abbreviation(before, len(before) - 1)
        if not (is_wrapped or is_shortened or DANGLING.search(before)):
            yield found.end()


def _with_lead_in(text: str, start: int) -> int:
    """An item of a list means nothing without “It does not support:”."""
    *earlier, _ = text[:start].split("\n")
    place, is_surely_a_list = sum(len(line) + 1 for line in earlier), True
    for line in reversed(earlier):
        place -= len(line) + 1
        if line.endswith(":"):
            lead_in = _spans(line)[-1][0]
            counts = is_surely_a_list or re.search(NEGATION, line[lead_in:], re.IGNORECASE)
            return place + lead_in if counts else start
        if len(line) > LONGEST_ITEM:
            break
        is_surely_a_list &= not FINISHED.search(line)
    return start


def _line(text: str) -> str:
    return " ".join(text.split())


def _plain(text: str) -> str:
    return _line(unicodedata.normalize("NFKC", text).translate(PLAIN).casefold())
