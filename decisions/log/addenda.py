"""What is said of a record after it is frozen."""

from collections.abc import Iterable
from textwrap import indent

from decisions.models import Record
from decisions.models.log import Addendum
from formats.markdown import bullets, paragraphs, section, text


def written(record: Record) -> str:
    return _section(record.addenda.all())


def taken_out(record: Record, body: str) -> str:
    """An export holds the addenda that the record had on that day."""
    every = list(record.addenda.all())
    exported = (_section(every[:count]) for count in range(len(every), 0, -1))
    return body.replace(next((each for each in exported if each in body), ""), "").strip()


def marked_as(status: str) -> str:
    return f"Marked as {status}."


def _section(addenda: Iterable[Addendum]) -> str:
    items = (f"{each.added_on}, {text(each.by)}: {paragraphs(each.text)}" for each in addenda)
    return section("Addenda", bullets(indent(each, "  ").lstrip() for each in items))
