"""The condition language. It is parsed and never executed, and its logic has three values."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache, lru_cache
from typing import Any

from lark import Lark, UnexpectedInput

from heuristics import units, values
from heuristics.values import Between, Facts, Value, ValueKind

NAME = r"[^\W\d]\w*(?:[.-]\w+)*"
KEYWORDS = {"and", "or", "not", "true", "false", "yes", "no"}
# Lark ends a pattern at a slash.
QUANTITY = units.PATTERN.replace("/", r"\/")
AMOUNT = rf"{values.RATE}|{values.DIGITS}\s?%|{QUANTITY}|{values.DIGITS}"
GRAMMAR = rf"""
    ?any: all (_OR all)*
    ?all: unit (_AND unit)*
    ?unit: _NOT unit -> negation
        | "(" any ")"
        | operand OPERATOR operand -> comparison
        | NAME -> flag
    operand: NAME | CONSTANT | QUOTED

    _OR.2: /or(?![\w.-])|\|\|/i
    _AND.2: /and(?![\w.-])|&&/i
    _NOT.2: /not(?![\w.-])|!(?!=)/i
    OPERATOR: /[<>!=]=|[<>=≤≥≠]/
    CONSTANT.2: /{AMOUNT}|(?:true|false|yes|no)(?![\w.-])/i
    QUOTED: /'[^']*'|"[^"]*"|“[^”]*”/
    NAME: /{NAME}/
    %ignore /\s+/
"""
SPELLINGS = {"=": "==", "≤": "<=", "≥": ">=", "≠": "!="}
LONGEST, MOST_NESTED = 1000, 30
WANTED = {
    "OPERATOR": "a comparison such as < or ==",
    "_AND": "AND",
    "_OR": "OR",
    "RPAR": "a closing bracket",
    "NAME": "a fact",
    "CONSTANT": "a value",
}


@dataclass(frozen=True)
class Name:
    key: str


@dataclass(frozen=True)
class Constant:
    value: Fraction | str
    kind: ValueKind
    written: str
    unit: str = ""


@dataclass(frozen=True)
class Comparison:
    """A bare flag is one too: it is compared with no."""

    left: Name | Constant
    operator: str
    right: Name | Constant


@dataclass(frozen=True)
class Not:
    part: "Condition"


@dataclass(frozen=True)
class Joined:
    # Otherwise any one of the parts is enough.
    needs_all: bool
    parts: tuple["Condition", ...]


Condition = Comparison | Not | Joined
FALSE = Constant(values.NO, ValueKind.FLAG, "no")


class BadCondition(Exception):
    def __init__(self, cause: str, position: int = 0) -> None:
        super().__init__(cause)
        self.position = position


@lru_cache(maxsize=4096)
def parse(text: str) -> Condition:
    if len(text) > LONGEST:
        raise BadCondition(f"it is over {LONGEST:,} characters")
    try:
        return _build(_parser().parse(text), depth=0)
    except UnexpectedInput as error:
        raise _explained(error, text) from None


def constant(written: str) -> Constant:
    value, kind, unit = units.read(written)
    return Constant(value, kind, written, unit)


def converted(condition: Condition, unit_of: Mapping[str, str]) -> Condition:
    """With each constant's value in the unit of the fact that it is compared with."""
    match condition:
        case Not(part):
            return Not(converted(part, unit_of))
        case Joined(needs_all, parts):
            return Joined(needs_all, tuple(converted(each, unit_of) for each in parts))

    def beside(side: Name | Constant, other: Name | Constant) -> Name | Constant:
        if isinstance(side, Name) or isinstance(other, Constant) or isinstance(side.value, str):
            return side
        times = units.factor(side.unit, unit_of.get(other.key, ""))
        return replace(side, value=side.value * (times or 1))

    left, right = condition.left, condition.right
    return Comparison(beside(left, right), condition.operator, beside(right, left))


def truth(condition: Condition, facts: Facts) -> bool | None:
    """None where an unknown fact leaves it open."""
    match condition:
        case Not(part):
            found = truth(part, facts)
            return None if found is None else not found
        case Joined(needs_all, parts):
            each = {truth(part, facts) for part in parts}
            decisive = not needs_all
            return decisive if decisive in each else None if None in each else needs_all
    left, right = (
        side.value if isinstance(side, Constant) else facts.get(side.key)
        for side in (condition.left, condition.right)
    )
    return compare(left, condition.operator, right)


def compare(left: Value | None, operator: str, right: Value | None) -> bool | None:
    if left is None or right is None:
        return None
    if operator in ("!=", ">=", "<="):
        opposite = compare(left, {"!=": "==", ">=": "<", "<=": ">"}[operator], right)
        return None if opposite is None else not opposite
    if operator == "==":
        left, right = comparable(left), comparable(right)
    if isinstance(left, str) or isinstance(right, str):
        return left == right if operator == "==" else None
    one, other = (_range(each) for each in ((right, left) if operator == ">" else (left, right)))
    if operator == "==":
        is_apart = one.high < other.low or other.high < one.low
        return False if is_apart else (one.low == one.high == other.low == other.high) or None
    return True if one.high < other.low else False if one.low >= other.high else None


def comparable(value: Value) -> Value:
    """Text is read as a constant is, or the answer “yes” would never equal 'yes'."""
    read = values.read(value)[0] if isinstance(value, str) else value
    return read.casefold() if isinstance(read, str) else read


def comparisons(condition: Condition) -> Iterator[Comparison]:
    return (each for each, _ in signed(condition))


def signed(condition: Condition, *, is_negated: bool = False) -> Iterator[tuple[Comparison, bool]]:
    """Each comparison, and whether it is negated."""
    match condition:
        case Not(part):
            yield from signed(part, is_negated=not is_negated)
        case Joined(_, parts):
            yield from (each for part in parts for each in signed(part, is_negated=is_negated))
        case _:
            yield condition, is_negated


def compared_texts(among: Iterable[Comparison]) -> Iterator[tuple[str, Constant]]:
    """Each text that a fact is compared with, after that fact's key."""
    for each in among:
        match each.left, each.right:
            case (Name(key), Constant() as other) | (Constant() as other, Name(key)):
                if other.kind == ValueKind.TEXT:
                    yield key, other


def keys(condition: Condition) -> list[str]:
    sides = (side for each in comparisons(condition) for side in (each.left, each.right))
    return list(dict.fromkeys(side.key for side in sides if isinstance(side, Name)))


def is_key(text: str) -> bool:
    return bool(re.fullmatch(NAME, text)) and text == text.casefold() and text not in KEYWORDS


def key_for(label: str) -> str:
    """A name that conditions can use for a fact with this label."""
    key = "_".join(re.findall(r"[^\W_]+", label.casefold())[:8])[:80]
    return key if is_key(key) else f"fact_{key}"


def _range(value: Fraction | Between) -> Between:
    return value if isinstance(value, Between) else Between(value, value)


@cache
def _parser() -> Any:
    return Lark(GRAMMAR, start="any", parser="lalr", lexer="basic")


def _build(tree: Any, depth: int) -> Condition:
    if depth > MOST_NESTED:
        raise BadCondition("it is nested too deeply")
    match tree.data:
        case "flag":
            return Comparison(Name(tree.children[0].casefold()), "!=", FALSE)
        case "comparison":
            left, sign, right = tree.children
            return Comparison(_operand(left), SPELLINGS.get(sign, str(sign)), _operand(right))
        case "negation":
            return Not(_build(tree.children[0], depth + 1))
    return Joined(tree.data == "all", tuple(_build(each, depth + 1) for each in tree.children))


def _operand(tree: Any) -> Name | Constant:
    (token,) = tree.children
    if token.type == "NAME":
        return Name(token.casefold())
    if token.type == "QUOTED":
        # Files often quote a rate or a number.
        return Constant(*values.read(token[1:-1]), token[1:-1])
    return constant(str(token))


def _explained(error: Any, text: str) -> BadCondition:
    token = getattr(error, "token", None)
    if token is None:
        character = text[error.pos_in_stream]
        if character in "'\"“":
            return BadCondition("this quotation is never closed", error.pos_in_stream)
        return BadCondition(f"“{character}” means nothing here", error.pos_in_stream)
    wanted = " or ".join(words for name, words in WANTED.items() if name in error.accepts)
    if token.type == "$END":
        return BadCondition(f"it ends where it needs {wanted}", len(text))
    return BadCondition(f"“{token}” stands where it needs {wanted}", token.start_pos)
