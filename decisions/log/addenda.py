"""What is said of a record after it is frozen."""

from collections.abc import Iterable
from textwrap import indent

from decisions.models import Record
from decisions.models.log import Addendum
from formats.markdown import bullets, paragraphs, section, text

MARKED = "Marked as"
ON_STATUS = (MARKED, "Superseded by “")
DECIDERS_CORRECTED = "Its deciders are corrected to"


def written(record: Record) -> str:
    return _section(record.addenda.all())


def taken_out(record: Record, body: str) -> str:
    """An export holds the addenda that the record had on that day."""
    every = list(record.addenda.all())
    held = _section(every[: _count_in(every, body)])
    return body.replace(f"\n\n{held}", "").replace(held, "").strip() if held else body


def missing_from(record: Record, body: str) -> list[Addendum]:
    every = list(record.addenda.all())
    return every[_count_in(every, body) :]


def marked_as(status: str) -> str:
    return f"{MARKED} {status}."


def _count_in(every: list[Addendum], body: str) -> int:
    return next((n for n in range(len(every), 0, -1) if _section(every[:n]) in body), 0)


def _section(addenda: Iterable[Addendum]) -> str:
    items = (f"{each.added_on}, {text(each.by)}: {paragraphs(each.text)}" for each in addenda)
    return section("Addenda", bullets(indent(each, "  ").lstrip() for each in items))
