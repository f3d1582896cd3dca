"""Walks the fields of nested dataclasses by their types, so that a test meets a new one too."""

from dataclasses import fields, is_dataclass, replace
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal
from enum import Enum
from fractions import Fraction
from types import NoneType, UnionType
from typing import get_args, get_origin, get_type_hints

PLAIN = {
    str: "Some text",
    bool: True,
    int: 1,
    float: 1.0,
    Decimal: Decimal(1),
    Fraction: Fraction(1),
    date: date(2020, 1, 2),
    datetime: datetime(2020, 1, 2, tzinfo=UTC),
}
WORDS = ["no:", "null", "#1", "<b>", "é日😀", '"so"', "- a", "\\n", "1e3", "*x", "{{y}}", "it's"]


def filled(kind, /, **given):
    """A value of the type with nothing left empty, however deep. Its numbers are all 1."""
    kind = _required(kind)
    if is_dataclass(kind):
        hints = get_type_hints(kind)
        missing = (each.name for each in fields(kind) if each.name not in given)
        return kind(**{name: filled(hints[name]) for name in missing}, **given)
    if get_origin(kind) is tuple:
        return tuple(filled(each) for each in get_args(kind) if each is not ...)
    if get_origin(kind) is dict:
        key, value = get_args(kind)
        return {filled(key): filled(value)}
    return next(iter(kind)) if issubclass(kind, Enum) else PLAIN[kind]


def variants(value, *, wholes=(), path=()):
    """Each path of field names, with a copy of the value that differs there alone.

    A tuple's last item stands for them all. One of `wholes` is not entered, but left out.
    """
    if is_dataclass(value):
        for each in fields(value):
            own, inside = getattr(value, each.name), (*path, each.name)
            if own is None:
                own = filled(get_type_hints(type(value))[each.name])
            for where, changed in variants(own, wholes=wholes, path=inside):
                yield where, replace(value, **{each.name: changed})
    elif isinstance(value, tuple) and isinstance(value[-1], wholes):
        yield path, value[:-1]
    elif isinstance(value, tuple):
        for where, changed in variants(value[-1], wholes=wholes, path=path):
            yield where, (*value[:-1], changed)
    else:
        yield path, _another(value)


def scrambled(value, rng, *, keep=()):
    """With other texts, flags and figures in every field, but for those that `keep` names."""
    match value:
        case _ if is_dataclass(value):
            names = (each.name for each in fields(value) if each.name not in keep)
            return replace(
                value, **{n: scrambled(getattr(value, n), rng, keep=keep) for n in names}
            )
        case tuple():
            return tuple(scrambled(each, rng, keep=keep) for each in value)
        case Enum():
            return rng.choice(list(type(value)))
        case bool():
            return rng.random() < 0.5
        case str():
            return " ".join(rng.sample(WORDS, 4))
        case int():
            return rng.randint(1, 9)
        case Decimal():
            return Decimal(rng.randint(1, 1000)).scaleb(-2)
    return value


def _another(value):
    match value:
        case Enum():
            return next(each for each in reversed(type(value)) if each != value)
        case bool():
            return not value
        case str():
            return f"{value}, reworded"
        case date():
            return value - timedelta(days=1)
        case dict():
            return {}
    return value + 1


def _required(kind):
    if isinstance(kind, UnionType):
        return next(each for each in get_args(kind) if each is not NoneType)
    return kind
