"""What is said of a record after it is frozen."""

from decisions.models import Record
from formats.markdown import bullets, section, text


def written(record: Record) -> str:
    lines = (f"{e.added_on}, {text(e.by)}: {text(e.text)}" for e in record.addenda.all())
    return section("Addenda", bullets(lines))
