"""What a sheet says in words about its scores: their scale, and which way is better."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from decisions.domain.scales import Scale


@dataclass(frozen=True)
class Range:
    low: int
    top: int

    @property
    def scale(self) -> Scale:
        return Scale.FIVE if self.top == 5 else Scale.TEN


TEN, FIVE = Range(0, 10), Range(1, 5)

# A plural after a range is its unit, as in “1-3 weeks”.
UNIT = r" (?!(?:point|pt|star|mark|score|rating|scale|weight|mean|i|a)s\b)[a-z]*[a-rt-z]s\b"
TOP = rf"(?P<top>100|10|[3-7])(?![.,]?\d| ?%|{UNIT})"
TO = r" ?(?:[-–—~〜…àa]|to|through|\.\.\.?|bis) ?"
SPELT = {"zero": "0", "one": "1", "four": "4", "five": "5", "ten": "10"}
GLOSS = r"(?: ?\([^()]{1,30}\))?"
RANGES = [
    re.compile(each)
    for each in (
        rf"(?<![\d.,])(?P<low>[01]){GLOSS}{TO}{TOP}",
        rf"(?:out of |(?<![\d\w])/ ?|max(?:imum)?[ .:=]*(?:of )?){TOP}",
        rf"(?<![\d.,]){TOP}[ -](?:point|star)(?= scale| rating| scor)",
        rf"between (?P<low>[01]){GLOSS} and {TOP}",
    )
]
TOP_ALONE = re.compile(r"(?<![\d.,])(?P<top>5|10) ?(?:=|is|being) ?(?:the )?(?:best|worst|highest)")
# An entry of a legend, such as “5 = excellent”.
ENTRY = re.compile(r"(?<![\d.,])(\d{1,2}) ?= ?[^\W\d]")
# One on a line of its own, as in a list or a table: “5: excellent” or “5 Excellent”.
LISTED_ENTRY = re.compile(r"[-*•+ ]*(\d{1,2})(?: ?[:–—-])? ([^\W\d].*)")
GOOD = r"(?:best|excellent|great|ideal|good|cheap(?:est)?|fast(?:est)?)\b"
BAD = r"(?:worst|poor|bad|expensive|slow(?:est)?)\b"
GRADE = re.compile(rf"(?:very )?(?:{GOOD}|{BAD}|(?:fair|average|ok|adequate|weak|strong)\b)")
MEANS = r" ?(?:[=(:–-]|is|being) ?(?:the |very |most )?"
PRAISED_TOP = re.compile(rf"\b(?:5|10){MEANS}{GOOD}")
# The scores have been turned round already.
INVERTED = re.compile(r"\b(?:inverted|reversed)\b")
SUBJECTS = re.compile(
    r"(?:scor|rating)\w* and weights|weights and (?:scor|rating)"
    r"|(?P<weights>(?:weight(?:s|ings?)?|importance|priorit\w+)\b[^,;.\d]{0,40})"
    r"|(?P<totals>total|weighted)[^,;.\d]{0,20}"
    r"|\b(?:scor|scale|rat(?:e|ing)|skala|échelle|escala|bewert|grade|marks|points|values|matrix)"
)
SENTENCE_END = re.compile(r"[.!?] +(?=[A-Z])")
LONGEST_REMARK = 600

LESS = r"(?:low(?:er|est)?|less|fewer|small(?:er|est)?|cheaper|shorter)"
MORE = r"(?:high(?:er|est)?|more|big(?:ger)?|larger)"
IS = r"(?: (?:scores?|numbers?|values?))?(?:[ _-]is[ _-]| are | means | ?[=:] ?| the | )"
BETTER, WORSE = r"(?:better|best|good|prefer(?:red|able)|wins)\b", r"(?:worse|worst|bad)\b"
LOWER_IS_BETTER = re.compile(
    rf"\b{LESS}{IS}{BETTER}|\b{MORE}{IS}{WORSE}|\b[01]{IS}best|\b(?:5|10){IS}worst"
    rf"|(?<![\d.,])(?:[01] ?[=(] ?(?:very )?{GOOD}|(?:5|10) ?[=(] ?(?:very |most )?{BAD})"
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
    legend = {int(n) for each in said if not is_about_weights(each) for n in ENTRY.findall(each)}
    listed = [found for each in said if (found := LISTED_ENTRY.fullmatch(each))]
    if sum(bool(GRADE.match(each[2])) for each in listed) > 1:
        legend |= {int(each[1]) for each in listed}
    if legend and min(legend) <= 1 and max(legend) in (3, 4, 5, 7, 10):
        ranges.add(Range(min(legend), max(legend)))
    tops = (TOP_ALONE.search(each) for each in said if not is_about_weights(each))
    return ranges or {_range(each) for each in tops if each}


def ranges_by_clause(texts: Iterable[str]) -> Iterator[tuple[str, Range]]:
    """Each range of scores, with the words that lead up to it."""
    for sentence in sentences(texts):
        start = 0
        for found in RANGES[0].finditer(sentence):
            if _is_about_scores(sentence, found):
                yield sentence[start : found.start()], _range(found)
            start = found.end()


def sentences(texts: Iterable[str]) -> list[str]:
    split = (each for text in texts for each in SENTENCE_END.split(text))
    short = (each.lower() for each in split if len(each) <= LONGEST_REMARK)
    return [re.sub("[a-z]+", lambda word: SPELT.get(word[0], word[0]), each) for each in short]


def praises_the_top(text: str) -> bool:
    return bool(PRAISED_TOP.search(text.lower()))


def says_inverted(text: str) -> bool:
    return bool(INVERTED.search(text.lower()))


def says_lower_is_better(text: str) -> bool:
    return bool(LOWER_IS_BETTER.search(text.lower()))


def says_higher_is_better(text: str) -> bool:
    return bool(HIGHER_IS_BETTER.search(text.lower()))


def explains_scores(text: str) -> bool:
    return bool(ranges_in([text])) or says_lower_is_better(text) or says_higher_is_better(text)


def is_about_weights(sentence: str) -> bool:
    return any(each["weights"] for each in SUBJECTS.finditer(sentence))


def mentions(sentence: str, name: str) -> bool:
    spelt = re.escape(" ".join(sentences([name])))
    return bool(spelt and re.search(rf"(?<!\w){spelt}(?!\w)", sentence))


def _range(found: re.Match[str]) -> Range:
    top = int(found["top"])
    return Range(int(found.groupdict().get("low") or top < 10), top)


def _is_about_scores(sentence: str, found: re.Match[str]) -> bool:
    before = list(SUBJECTS.finditer(sentence, 0, found.start()))
    subject = before[-1] if before else SUBJECTS.search(sentence, found.end())
    if subject is None:
        return False
    # Nobody brings a total down to 5 from scores out of 10.
    return not subject["weights"] and (not subject["totals"] or found["top"] == "5")
