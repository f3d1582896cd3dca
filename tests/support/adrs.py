"""Reads ADR files that a test spells out."""

from datetime import date
from textwrap import dedent

from branchwise.formats.adrs import reader
from branchwise.formats.adrs.files import from_uploads

DAY = date(2024, 3, 21)
SECTIONS = "\n\n## Context\n\nOrders pile up.\n\n## Decision\n\nWe queue them.\n"


def read_files(files):
    uploads = (
        (name, content if isinstance(content, bytes) else dedent(content).encode())
        for name, content in files.items()
    )
    return reader.read(from_uploads(uploads))


def read_one(content, name="0007-use-queues.md"):
    result = read_files({name: content})
    assert not result.skipped
    return result.entries[0]


def with_header(header, name="0007-use-queues.md"):
    return read_one(f"# Use queues\n\n{header}{SECTIONS}", name)
