"""What a fact can be worth, and how such values are written."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum
from fractions import Fraction

from branchwise.formats import numbers


class ValueKind(StrEnum):
    # Kept from 0 to 1, as in files. People read and type it as a percentage, like a total.
    SHARE = "share"
    NUMBER = "number"
    # Kept as times a month.
    RATE = "rate"
    FLAG = "flag"
    TEXT = "text"


@dataclass(frozen=True)
class Between:
    """A number that is only known to lie in this range."""

    low: Fraction
    high: Fraction


# Yes and no are 1 and 0. A fact that is missing, or None, is unknown.
Value = Fraction | Between | str
Facts = Mapping[str, Value | None]

YES, NO = Fraction(1), Fraction(0)
FLAGS = dict.fromkeys(["true", "yes", "sim"], YES) | dict.fromkeys(["false", "no", "não"], NO)
IN_A_MONTH = {
    ("hour", "hora"): Fraction(730),
    ("day", "dia"): Fraction(365, 12),
    ("week", "semana"): Fraction(52, 12),
    ("month", "mês", "mes"): Fraction(1),
    ("quarter", "trimestre"): Fraction(1, 3),
    ("year", "ano"): Fraction(1, 12),
}
PERIODS = {name: count for names, count in IN_A_MONTH.items() for name in names}

DIGITS = numbers.IN_TEXT
NUMBER = rf"{DIGITS}(?:\s?%)?"
RATE = rf"{DIGITS}[\s_]*(?:x|×|times|vezes)?[\s_]*(?:\/|per|por|an?)[\s_]*(?:{'|'.join(PERIODS)})\b"
PERCENTAGE = "a percentage from 0 to 100"
EXPECTED = {
    ValueKind.SHARE: "a number from 0 to 1",
    ValueKind.NUMBER: "a number",
    ValueKind.RATE: "a rate such as “2x per month”",
    ValueKind.FLAG: "yes or no",
    ValueKind.TEXT: "some text",
}


class BadValue(Exception):
    pass


def read(text: str) -> tuple[Fraction | str, ValueKind]:
    """What is no flag, number or rate is text."""
    plain = text.strip().casefold()
    if plain in FLAGS:
        return FLAGS[plain], ValueKind.FLAG
    digits = re.match(DIGITS, plain)
    if digits and re.fullmatch(NUMBER, plain):
        return number(digits[0]) / (100 if plain.endswith("%") else 1), ValueKind.NUMBER
    if digits and re.fullmatch(RATE, plain):
        period = next(count for name, count in PERIODS.items() if plain.endswith(name))
        return number(digits[0]) * period, ValueKind.RATE
    return text.strip(), ValueKind.TEXT


def number(digits: str) -> Fraction:
    return Fraction(numbers.plain(digits))


def read_as(kind: ValueKind, text: str) -> Fraction | str:
    value, found = read(text)
    if kind == ValueKind.TEXT:
        return text.strip()
    fits = isinstance(value, Fraction) and {
        ValueKind.SHARE: found != ValueKind.RATE and 0 <= value <= 1,
        ValueKind.NUMBER: found != ValueKind.FLAG,
        ValueKind.RATE: found != ValueKind.FLAG and value >= 0,
        ValueKind.FLAG: found != ValueKind.RATE and value in (YES, NO),
    }.get(kind)
    if not fits:
        raise BadValue(f"“{text[:60]}” is not {EXPECTED[kind]}")
    return value


def tidied(kind: ValueKind, typed: str) -> str:
    """What a person typed, with the number that it starts with as `read` takes it."""
    found = re.match(r"[-+−]?[\d,. '’]*\d", typed)
    if kind in (ValueKind.TEXT, ValueKind.FLAG) or not found:
        return typed
    try:
        return numbers.plain(found[0]) + typed[found.end() :]
    except numbers.BadNumber as problem:
        raise BadValue(str(problem)) from None


def typed_as(kind: ValueKind, typed: str) -> str:
    """What a person typed, as a file has it. The shares 80% and 80 are both 0.8."""
    text = tidied(kind, typed)
    if kind != ValueKind.SHARE or not text:
        return text
    value, found = read(text)
    if isinstance(value, str) or found == ValueKind.RATE:
        raise BadValue(f"“{typed[:60]}” is not {PERCENTAGE}")
    is_bare = found == ValueKind.NUMBER and not text.endswith("%")
    if is_bare and 0 < value <= 1:
        either = f"{percent(value / 100)} or {percent(value)}"
        raise BadValue(f"“{typed[:60]}” could mean {either}. Type the one that you mean")
    share = value / 100 if is_bare else value
    if not 0 <= share <= 1:
        raise BadValue(f"“{typed[:60]}” is not {PERCENTAGE}")
    return _digits(share)


def for_people(kind: ValueKind, written: str) -> str:
    """The reverse of `typed_as`."""
    value = read(written)[0] if kind == ValueKind.SHARE else written
    return written if isinstance(value, str) else percent(value)


def percent(share: Fraction | Decimal) -> str:
    """With all its digits."""
    return f"{_digits(Fraction(share) * 100)}%"


def _digits(value: Fraction) -> str:
    return f"{(Decimal(value.numerator) / value.denominator).normalize():f}"


def shown(kind: ValueKind, value: Value | None) -> str:
    match value:
        case None:
            return "unknown"
        case str():
            return value
        case Between(low, high):
            return f"between {shown(kind, low)} and {shown(kind, high)}"
    if kind == ValueKind.FLAG:
        return "yes" if value else "no"
    if kind == ValueKind.SHARE:
        return f"{shown(ValueKind.NUMBER, value * 100)}%"
    digits = figure(value).rstrip("0").removesuffix(".")
    return f"{digits}x per month" if kind == ValueKind.RATE else digits


def figure(value: Fraction) -> str:
    """Rounded down, so that a value under a threshold never shows as equal to it."""
    return f"{value * 100 // 1 / 100:.2f}"
