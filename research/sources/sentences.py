"""Finds where sentences end. A doubtful full stop ends none, since a longer quotation is safe."""

import re
from collections.abc import Iterator

# No sentence ends at a no-break space.
STOP = re.compile(r"(?<!\.)[.!?][\"'”’»)\]]{0,3}(?:[^\S\xa0]+|$)|[。！？][」』）]?")
LAST_WORD = re.compile(r"(?<![\w.])(?:[^\W\d_]{1,2}\.)+[^\W\d_]$|(?<!\w)[^\W\d_]+$")
LONGEST_ABBREVIATION = 12
_ABBREVIATIONS = """al approx appr assoc avg bzw ca cf ch co corp dept dr ed eq esp est etc ex excl
    fig figs gen govt inc incl ltd max min misc mr mrs ms no nos op orig para pp prof ref resp rev
    sec sect st univ ver viz vol vs"""
ABBREVIATIONS = frozenset(_ABBREVIATIONS.split())
OPENING = re.compile(
    r"(?:An?|But|Each|For|However|If|In|Its?|Our|The|There|These|They|This|We|When|You)\s"
)


def ends(text: str) -> Iterator[int]:
    """Where the next sentence starts, after each full stop that is certain."""
    for found in STOP.finditer(text):
        start, end = found.span()
        following = text[end : end + 10]
        if not (following[:1].islower() or (text[start] == "." and _is_short(text, start, end))):
            yield end


def is_abbreviation(text: str, stop: int) -> bool:
    """Whether the full stop at that place follows an initial, “U.S” or a well-known short form."""
    word = _word_before(text, stop)
    return len(word) == 1 or "." in word or word.casefold() in ABBREVIATIONS


def _is_short(text: str, stop: int, end: int) -> bool:
    """No list holds every abbreviation, so what follows and the word's shape count too."""
    word, following = _word_before(text, stop), text[end : end + 10]
    if OPENING.match(following):
        return "." in word or word.casefold() in ("cf", "viz", "vs")
    is_clipped = word.istitle() and len(word) <= 4
    has_no_vowel = word.isascii() and word.islower() and not re.search("[aeiouy]", word)
    is_continued = re.match(r"[\d$€£(\[~<>±]", following) and word
    return bool(is_abbreviation(text, stop) or is_clipped or has_no_vowel or is_continued)


def _word_before(text: str, stop: int) -> str:
    found = LAST_WORD.search(text, max(stop - LONGEST_ABBREVIATION, 0), stop)
    return found[0] if found else ""
