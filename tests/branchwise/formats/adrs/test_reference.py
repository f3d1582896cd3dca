import json
import re
from collections import Counter

import pytest

from branchwise.formats.adrs import reader, writer
from branchwise.formats.adrs.entries import RecordPage
from branchwise.formats.adrs.files import from_path, from_uploads


@pytest.fixture
def entries(reference):
    return reader.read(from_path(reference / "adrs")).entries


def test_each_field_is_at_least_98_percent_right(reference, entries):
    expected = json.loads((reference / "adrs" / "expected.json").read_text())
    found = {entry.file: reader.as_json(entry) for entry in entries}
    assert set(found) == {each["file"] for each in expected}
    wrong = Counter(
        name for each in expected for name in each if found[each["file"]][name] != each[name]
    )
    assert max(wrong.values(), default=0) <= 0.02 * len(expected), wrong


def test_no_word_below_the_header_is_lost(entries):
    for entry in entries:
        below = "\n".join(entry.source.splitlines()[20:])
        # These lines are markup of AsciiDoc and reStructuredText.
        below = re.sub(
            r"(?m)^\s*(\[.*\]|\.\. [\w-]+::.*|:[\w-]+:.*)\s*$|:\w+:`|\b(link|xref|image):",
            "",
            below,
        )
        words = re.compile(r"[^\W\d_]{4,}")
        lost = set(words.findall(below.lower())) - set(words.findall(entry.body.lower()))
        assert not lost, entry.file


def test_imported_records_come_back_from_an_export(entries):
    pages = [
        RecordPage(number, e.title, e.status, e.date, e.body, e.deciders, e.tags, (e.file,))
        for number, e in enumerate(entries, start=1)
    ]
    files = writer.folder(pages, name="Shop", tz="UTC")
    again = reader.read(from_uploads(files.items())).entries
    for name in ("title", "status", "date", "body", "deciders", "tags", "options"):
        assert [getattr(e, name) for e in again] == [getattr(e, name) for e in entries]
