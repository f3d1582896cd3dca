"""A heading, which may also give a weight, a range or a direction: “Cost (30%, 1-5)”."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache

from decisions.sheets import labels, remarks, values
from decisions.sheets.remarks import Range

SUFFIX = re.compile(r"(.{1,200}?) ?(?:[(\[]([^()\[\]]+)[)\]]|([↓⬇▼↑⬆▲])\ufe0f?)")
AFTER_A_DASH = re.compile(r"(.{1,200}?)(?: [-–—]|[:,]) ([^()\[\]]+)")
WEIGHT = re.compile(r"(?:weight|wt|w)[ :=]*(\d.*)|(\d.*%|[x×] ?\d.*)")
DOWN = {"↓", "⬇", "▼", "minimise", "minimize"}
# “Lower cost is better”. Only in a heading does that speak of the scores.
LESS_OF_IT = re.compile(rf"{remarks.LESS}(?: \w+){{1,2}} (?:is|are|=) {remarks.BETTER}")
UP = {"↑", "⬆", "▲", "maximise", "maximize", "score"}


@dataclass(frozen=True)
class Heading:
    name: str
    weight: str = ""
    range: Range | None = None
    is_lower_better: bool = False


@lru_cache(maxsize=4096)
def read(text: str) -> Heading:
    if text.startswith(labels.MARK) and _says_more(text):
        return Heading(text.removeprefix(labels.MARK))
    heading = _split(text)
    return replace(heading, name=labels.unmarked(heading.name))


def written(name: str) -> str:
    """The heading that reads back as this name."""
    return labels.MARK + name if _says_more(name) else labels.marked(name)


def _says_more(text: str) -> bool:
    return _split(text) != Heading(text)


def _split(text: str) -> Heading:
    heading = Heading(text)
    while found := SUFFIX.fullmatch(heading.name) or AFTER_A_DASH.fullmatch(heading.name):
        shorter, said = replace(heading, name=found[1]), found[found.lastindex or 2]
        if len(remarks.ENTRY.findall(said)) > 1 and len(legend := remarks.ranges_in([said])) == 1:
            is_lower = heading.is_lower_better or remarks.says_lower_is_better(said)
            heading = replace(shorter, range=legend.pop(), is_lower_better=is_lower)
            continue
        left = []
        for part in re.split(r"; ?|, ", said):
            if (more := _with(shorter, values.plain(part))) is None:
                left.append(part)
            shorter = more or shorter
        if left:
            # Such as the unit in “Cost ($, lower is better)”.
            if shorter != replace(heading, name=found[1]):
                heading = replace(shorter, name=f"{found[1]} ({', '.join(left)})")
            break
        heading = shorter
    if remarks.says_lower_is_better(heading.name):
        return replace(heading, is_lower_better=True)
    return heading


def _with(heading: Heading, said: str) -> Heading | None:
    """None where it says none of these things."""
    weight = WEIGHT.fullmatch(said)
    if not heading.weight and weight and values.amount(weight[1] or weight[2]) is not None:
        return replace(heading, weight=weight[1] or weight[2])
    if not heading.range and (found := remarks.range_of(said)):
        return replace(heading, range=found)
    if said in DOWN or remarks.says_lower_is_better(said) or LESS_OF_IT.fullmatch(said):
        return replace(heading, is_lower_better=True)
    is_usual = remarks.says_higher_is_better(said) or said in UP
    return heading if is_usual or values.scale_named(said) else None
