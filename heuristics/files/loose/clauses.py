"""Cuts a decision tree, written as text or as YAML, into its clauses."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum
from typing import Any

from heuristics.files.loading import Map, entries
from heuristics.files.loose import outcomes, vetoes
from heuristics.files.loose.fields import Fields, one_line, texts


class Part(Enum):
    ELSE_IF = r"(?:else|sen[ãa]o),?\s*(?:if|se)\b|elif\b"
    IF = r"(?:if|se)(?![\w'-])|(?-i:WHEN|QUANDO)\b"
    ELSE = r"(?:else|otherwise|sen[ãa]o|caso contr[áa]rio)\b"
    FALLBACK = r"(?:fallback|default|padr[ãa]o)\s*(?=:|→|->)"
    TERMINATION = r"(?:termination|t[ée]rmino|termina[çc][ãa]o)\s*:"
    CONSTRAINT = r"(?:constraint|restri[çc][ãa]o)\s*:"
    # A heading, or anything else.
    OTHER = ""


@dataclass
class Clause:
    part: Part
    depth: int
    text: str
    # Where YAML has already set it apart from the condition.
    result: str | None = None

    def halves(self) -> tuple[str, str]:
        """The condition, and what follows from it."""
        if self.result is not None:
            return self.text, self.result
        cut = THEN.search(self.text) or re.search(r":(?:\s|$)|\n|,\s", self.text)
        if not cut:
            return self.text, ""
        return self.text[: cut.start()].strip(" \n:,"), self.text[cut.end() :].strip(" \n:")


THEN = re.compile(rf"\b(?:then|ent[ãa]o)\b|{outcomes.ARROW.pattern}", re.IGNORECASE)
BULLET = re.compile(r"[\s│├└─|*•]*(?:-\s+|\d+[.)]\s+)?")
HEADING = re.compile(r"(?:PRIMARY|SECONDARY|TERTIARY|STEP|PASSO)\b[^:]*:\s*(?=(?:ELSE|IF|SE)\b)")
INLINE_ELSE = re.compile(r"(?<=\S) +(?=(?:ELSE|SENÃO)\b)")
CONTINUES = re.compile(rf"(?:AND|OR|E|OU)\b|{THEN.pattern}", re.IGNORECASE)
OTHERWISE = ("else", "otherwise", "senao")


def read(tree: Any, depth: int = 0) -> Iterator[Clause]:
    if isinstance(tree, str):
        yield from _lines(tree, depth)
    elif isinstance(tree, Map) and Fields(tree).keys(*vetoes.CONDITION):
        yield from _branch(tree, depth)
    else:
        for key, value, _ in entries(tree, 0):
            part = _start(f"{key}:")[0] if key else Part.OTHER
            if (
                part != Part.OTHER
                and isinstance(value, Map)
                and Fields(value).keys(*vetoes.CONDITION)
            ):
                (first, *others) = _branch(value, depth)
                yield from [Clause(part, depth, first.text, first.result), *others]
            elif part != Part.OTHER or (key and isinstance(value, str) and not _has_if(value)):
                yield from _lines(one_line(f"{key}: {'; '.join(texts(value))}"), depth)
            else:
                yield from [Clause(Part.OTHER, depth, key)] if key else []
                yield from read(value, depth)


def _branch(item: Map, depth: int) -> Iterator[Clause]:
    fields = Fields(item)
    condition = " AND ".join(fields.texts(*vetoes.CONDITION))
    otherwise = fields.texts(*OTHERWISE, "if_false", "if_no")
    result = [*fields.texts(*vetoes.ACTION, "decision", "if_true", "if_yes")]
    result += fields.texts(*vetoes.MESSAGE)
    yield Clause(Part.IF, depth, condition, "\n".join(result))
    if otherwise:
        yield Clause(Part.ELSE, depth, "\n".join(otherwise))
    for key, value in fields.unused.items():
        yield Clause(Part.OTHER, depth, f"{key}: {'; '.join(texts(value))}")


def _has_if(text: str) -> bool:
    return any(each.part in (Part.IF, Part.ELSE_IF) for each in _lines(text, 0))


def _lines(text: str, depth: int) -> list[Clause]:
    found: list[Clause] = []
    for line in filter(str.strip, text.expandtabs(4).splitlines()):
        bullet = BULLET.match(line)
        indent = bullet.end() if bullet else 0
        heading = HEADING.match(line, indent)
        for piece in INLINE_ELSE.split(line[heading.end() if heading else indent :].strip()):
            part, rest = _start(piece)
            last = found[-1] if found and found[-1].part != Part.OTHER else None
            if (
                part == Part.OTHER
                and last
                and (depth + indent > last.depth or CONTINUES.match(rest))
            ):
                last.text += f"\n{rest}"
            else:
                found.append(Clause(part, depth + indent, rest))
    return found


def _start(line: str) -> tuple[Part, str]:
    for part in Part:
        if found := re.match(part.value, line, re.IGNORECASE):
            return part, line[found.end() :].lstrip(" :,")
    raise AssertionError("Part.OTHER matches every line")
