"""A criterion's heading, which may also give its weight or its scale: “Cost (30%)”."""

import re
from dataclasses import dataclass

from decisions.matrix.scales import Scale
from decisions.sheets import labels, values

SUFFIX = re.compile(r"(.{1,200}?) ?[(\[]([^()\[\]]+)[)\]]")
WEIGHT = re.compile(r"(?:weight|wt|w)[ :=]*(\d.*)|(\d.*%|[x×] ?\d.*)")


@dataclass(frozen=True)
class Heading:
    name: str
    weight: str = ""
    scale: Scale | None = None


def read(text: str) -> Heading:
    heading = _split(text)
    if text.startswith(labels.MARK) and (heading.weight or heading.scale):
        return Heading(text.removeprefix(labels.MARK))
    return heading


def written(name: str) -> str:
    """The heading that reads back as this name."""
    heading = _split(name)
    return labels.MARK + name if heading.weight or heading.scale else labels.marked(name)


def _split(text: str) -> Heading:
    name, weight, scale = text, "", None
    while found := SUFFIX.fullmatch(name):
        stated = WEIGHT.fullmatch(values.plain(found[2]))
        if not weight and stated and values.amount(stated[1] or stated[2]) is not None:
            weight = stated[1] or stated[2]
        elif not scale and not found[2].isdigit() and values.scale(found[2]):
            scale = values.scale(found[2])
        else:
            break
        name = found[1]
    return Heading(labels.unmarked(name), weight, scale)
