"""What a sheet says in words about its scores: their scale, and which way is better."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from decisions.matrix.scales import Scale


@dataclass(frozen=True)
class Range:
    low: int
    top: int

    @property
    def scale(self) -> Scale:
        return Scale.FIVE if self.top == 5 else Scale.TEN


TEN, FIVE = Range(0, 10), Range(1, 5)

TOP = r"(?P<top>100|10|[3-7])(?![.,]?\d| ?%)"
TO = r" ?(?:-|–|—|to|\.\.\.?|…|bis|à|a) ?"
GLOSS = r"(?: ?\([^()]{1,30}\))?"
RANGES = [
    re.compile(each)
    for each in (
        rf"(?<![\d.,])(?P<low>[01]){GLOSS}{TO}{TOP}",
        rf"(?:out of |(?<![\d\w])/ ?|max(?:imum)?[ .:=]*(?:of )?){TOP}",
        rf"(?<![\d.,]){TOP}[ -](?:point|star)(?= scale| rating| scor)",
    )
]
# An entry of a legend, such as “5 = excellent”.
ENTRY = re.compile(r"(?<![\d.,])(\d{1,2}) ?= ?[^\W\d]")
PRAISED_TOP = re.compile(r"\b(?:5|10) ?(?:[=(:–-]|is|being) ?(?:best|excellent|great|ideal|good)")
SUBJECTS = re.compile(
    r"(?P<weights>(?:weight(?:s|ings?)?|importance|priorit\w+)\b[^,;.\d]{0,40})"
    r"|(?P<totals>total|weighted)[^,;.\d]{0,20}"
    r"|\b(?:scor|scale|rat(?:e|ing)|skala|échelle|escala)"
)
SENTENCE_END = re.compile(r"[.!?] +(?=[A-Z])")
LONGEST_REMARK = 600

LESS = r"(?:low(?:er|est)?|less|fewer|small(?:er|est)?|cheaper|shorter)"
MORE = r"(?:high(?:er|est)?|more|big(?:ger)?|larger)"
IS = r"(?: (?:scores?|numbers?|values?))?(?: is | are | means | ?[=:] ?| the | )"
BETTER, WORSE = r"(?:better|best|good|preferred)\b", r"(?:worse|worst|bad)\b"
LOWER_IS_BETTER = re.compile(
    rf"\b{LESS}{IS}{BETTER}|\b{MORE}{IS}{WORSE}|\b[01]{IS}best|\b(?:5|10){IS}worst"
    r"|(?:niedriger|weniger|kleiner)(?: ist | ?= ?)besser"
)
HIGHER_IS_BETTER = re.compile(rf"\b{MORE}{IS}{BETTER}|\b(?:5|10){IS}best")


def range_of(text: str) -> Range | None:
    """Text that says nothing else, such as “1-5”, “out of 10” or “score 1 to 5”."""
    bare = re.sub(r"^(?:scor\w+|rat\w+|scale)[ :,]*| (?:scale|points)$", "", text.lower())
    found = (each.fullmatch(bare) for each in RANGES[:2])
    return next((_range(each) for each in found if each), None)


def ranges_in(texts: Iterable[str]) -> set[Range]:
    """Those that are said of scores. Weights and totals have ranges of their own."""
    said = sentences(texts)
    ranges = {
        _range(found)
        for sentence in said
        for pattern in RANGES
        for found in pattern.finditer(sentence)
        if _is_about_scores(sentence, found)
    }
    legend = {int(n) for each in said if not _is_about_weights(each) for n in ENTRY.findall(each)}
    if legend and min(legend) <= 1 and max(legend) in (3, 4, 5, 7, 10):
        ranges.add(Range(min(legend), max(legend)))
    return ranges


def sentences(texts: Iterable[str]) -> list[str]:
    split = (each for text in texts for each in SENTENCE_END.split(text))
    return [each.lower() for each in split if len(each) <= LONGEST_REMARK]


def praises_the_top(text: str) -> bool:
    return bool(PRAISED_TOP.search(text.lower()))


def says_lower_is_better(text: str) -> bool:
    return bool(LOWER_IS_BETTER.search(text.lower()))


def says_higher_is_better(text: str) -> bool:
    return bool(HIGHER_IS_BETTER.search(text.lower()))


def _range(found: re.Match[str]) -> Range:
    top = int(found["top"])
    return Range(int(found.groupdict().get("low") or top < 10), top)


def _is_about_weights(sentence: str) -> bool:
    return any(each["weights"] for each in SUBJECTS.finditer(sentence))


def _is_about_scores(sentence: str, found: re.Match[str]) -> bool:
    before = list(SUBJECTS.finditer(sentence, 0, found.start()))
    subject = before[-1] if before else SUBJECTS.search(sentence, found.end())
    if subject is None:
        return False
    # Nobody brings a total down to 5 from scores out of 10.
    return not subject["weights"] and (not subject["totals"] or found["top"] == "5")
