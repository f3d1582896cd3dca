"""Dataclasses to and from JSON."""

from functools import cache
from typing import Any, TypeVar

Value = TypeVar("Value")


def to_json(value: object) -> str:
    kind: type = type(value)
    return str(_adapter(kind).dump_json(value).decode())


def from_json(kind: type[Value], text: str) -> Value:
    return _adapter(kind).validate_json(text)  # type: ignore[arg-type]


@cache
def _adapter(kind: type) -> Any:
    from pydantic import TypeAdapter  # Slow to load and to build, so not done at start-up.

    return TypeAdapter(kind)
