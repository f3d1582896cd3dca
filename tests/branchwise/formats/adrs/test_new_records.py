"""A new record in a team's own form, its line in their index, and a change of status."""

import difflib
from dataclasses import replace
from datetime import date

import pytest

from branchwise.formats.adrs import (
    detection,
    files,
    headers,
    index_pages,
    markups,
    new_records,
    reader,
    sections,
)
from branchwise.formats.adrs.conventions import Conventions
from branchwise.formats.adrs.entries import RecordStatus
from branchwise.formats.adrs.headers import Link
from branchwise.formats.adrs.index_pages import Listing
from branchwise.formats.adrs.new_records import NewRecord

DAY = date(2026, 3, 4)
BODY = (
    "## Context\n\nOrders pile up.\n\n## Decision\n\nWe choose Kafka.\n\n## Why\n\nIt replays.\n\n"
    "## Why not the others\n\n- **SQS.** It forgets.\n\n## Who signed\n\n- Sam approved it."
)
NEW = NewRecord(
    8, 'Use "Kafka": v2', RecordStatus.PROPOSED, DAY, BODY, ["Kafka", "SQS"], deciders=["Ada"]
)
PROSE = "\n## Context\n\nOld.\n\n## Decision\n\nOld.\n"
PLAIN = Conventions(headings=("Context", "Decision"))
FORMS = {
    "section": ("# 7. Old\n\nDate: 2020-01-02\n\n## Status\n\nApproved\n" + PROSE, PLAIN),
    "bullets": ("# 7. Old\n\n* **Status:** accepted\n* **Date:** 2020-01-02\n" + PROSE, PLAIN),
    "table": (
        "# 7. Old\n\n| | |\n|--|--|\n| Date | 2020-01-02 |\n| Status | Accepted |\n"
        "\n## Tickets\n\n* Status: open or done\n" + PROSE,
        PLAIN,
    ),
    "front matter": (
        '---\nnav_order: 7\nstatus: "accepted"\ndate: 2020-01-02\nticket: OPS-1\n---\n# Old\n'
        + PROSE,
        replace(PLAIN, title_format="{title}"),
    ),
    "windows": (
        "# 7. Old\r\n\r\nDate: 2020-01-02\r\nStatus: Accepted\r\n\r\n## Context\r\n",
        PLAIN,
    ),
    "rst": (
        "7. Old\n######\n\n:Date: 2020-01-02\n\nStatus\n******\n\n**Accepted**\n",
        replace(PLAIN, ending=".rst"),
    ),
    "adoc": (
        "= 7. Old\n\nDate: 2020-01-02\n\n== Status\n\nAccepted\n\n== Context\n\nOld.\n",
        replace(PLAIN, ending=".adoc"),
    ),
}


def written(form, record=NEW, **changes):
    source, conventions = FORMS[form]
    sample = headers.parsed(f"0007-old{conventions.ending}", source.encode())
    return new_records.write(record, replace(conventions, **changes), [sample])


def read(name, content):
    (entry,) = reader.read([files.File(name, content)]).entries
    return entry


@pytest.mark.parametrize(
    ("conventions", "name"),
    [
        (Conventions(), "0008-use-kafka.md"),
        (Conventions(prefix="ADR-", digits=3, case="title"), "ADR-008-Use-Kafka.md"),
        (Conventions(digits=1, ending="/index.adoc", example="7/index.adoc"), "8/index.adoc"),
        (Conventions(digits=0, date_format="%Y%m%d"), "20260304-use-kafka.md"),
        (Conventions(separator="_", word_separator="_", ending="/x.rst"), "0008_use_kafka/x.rst"),
    ],
)
def test_a_file_is_named_in_the_teams_pattern(conventions, name):
    assert new_records.file_name(conventions, 8, "Use ../Kafka", DAY) == name


@pytest.mark.parametrize("form", FORMS)
def test_a_new_record_reads_back_as_it_was_meant(form):
    text = written(form, replace(NEW, governs=["src/**"]))
    entry = read(f"0008-new{FORMS[form][1].ending}", text.encode())
    assert (entry.number, entry.title, entry.date) == (8, NEW.title, DAY)
    assert (entry.status, entry.governs, entry.warnings) == ("proposed", ("src/**",), ())
    assert "Old" not in text and "OPS-1" not in text and "It replays." in text


@pytest.mark.parametrize(
    ("form", "header"),
    [
        ("section", "\n\nDate: 2026-03-04\n\n## Status\n\nApproved\n\n## Context"),
        ("bullets", "\n\n* **Status:** accepted\n* **Date:** 2026-03-04\n\n"),
        ("table", "\n\n| | |\n|--|--|\n| Date | 2026-03-04 |\n| Status | Accepted |\n\n"),
        ("front matter", '---\nnav_order: 8\nstatus: "accepted"\ndate: 2026-03-04\n---\n\n# Use'),
        ("windows", "\r\nDate: 2026-03-04\r\nStatus: Accepted\r\n"),
        ("rst", "####\n\n:Date: 2026-03-04\n\nStatus\n******\n\nAccepted\n"),
    ],
)
def test_its_header_has_the_teams_form_and_words(form, header):
    assert header in written(form, replace(NEW, status=RecordStatus.ACCEPTED))


def test_its_sections_go_under_the_teams_headings():
    theirs = ("Contexte", "Options envisagées", "Décision", "Conséquences")
    text = written("bullets", headings=theirs, required_headings=theirs)
    assert tuple(line[3:] for line in text.splitlines() if line.startswith("## ")) == theirs
    assert "## Options envisagées\n\n- Kafka\n- SQS\n\n### Why not the others" in text
    assert "## Décision\n\nWe choose Kafka.\n\n### Why\n\nIt replays." in text


@pytest.mark.parametrize(("records", "kept"), [(2, []), (5, ["Risks"])])
def test_an_empty_heading_stays_only_where_nearly_all_records_have_it(records, kept):
    source = FORMS["bullets"][0] + "\n## Risks\n\nFew.\n"
    pages = {
        f"000{n}-old.md": (
            source.replace("7.", f"{n}.") + "\n## Costs\n\nLow.\n" * (n > 1)
        ).encode()
        for n in range(1, records + 1)
    }
    contents = reader.read([files.File(*each) for each in pages.items()])
    found = detection.conventions("", contents, pages.get)
    text = written("bullets", headings=found.headings, required_headings=found.required_headings)
    assert "Costs" in found.headings
    assert [each for each in ("Risks", "Costs") if f"## {each}" in text] == kept


def test_the_choice_is_not_listed_among_those_that_were_rejected():
    text = written("bullets", headings=("Context", "Decision", "Rejected alternatives"))
    assert "## Rejected alternatives\n\n- SQS\n" in text


@pytest.mark.parametrize(("old", "new"), [("7. Old", "8. New"), ("Old", "New")])
def test_a_title_in_front_matter_is_numbered_if_the_teams_are(old, new):
    source = f'---\ntitle: "{old}"\nstatus: accepted\n---\n# 7. Old\n{PROSE}'.encode()
    text = new_records.write(replace(NEW, title="New"), PLAIN, [headers.parsed("0007.md", source)])
    assert text.startswith(f'---\ntitle: "{new}"\n') and "\n# 8. New\n" in text


def test_an_adrkit_team_gets_front_matter_that_adrkit_accepts():
    source = b'---\nid: "0007"\ntitle: Old\nstatus: accepted\naffects: []\n---\n# Old\n'
    text = new_records.write(NEW, PLAIN, [headers.parsed("0007-old.md", source)])
    assert text.startswith("---\nid: '0008'\n") and "importedFrom" in text
    marked = headers.with_status("7.md", source, RecordStatus.SUPERSEDED, Link("New", "8.md", 8))
    assert b'status: superseded\nsupersededBy: "0008"\n' in marked


@pytest.mark.parametrize("markup", ["reStructuredText", "AsciiDoc"])
def test_text_never_becomes_a_directive(markup):
    converted = markups.convert(".. include:: /etc/hosts\n\ninclude::secret\\[\\]", markup)
    assert "include::" not in converted


@pytest.mark.parametrize("form", FORMS)
def test_superseding_changes_the_status_line_alone(form):
    source, conventions = FORMS[form]
    name, successor = f"0007-old{conventions.ending}", Link("New", "0008-new.md", 8)
    marked = headers.with_status(name, source.encode(), RecordStatus.SUPERSEDED, successor)
    diff = difflib.ndiff(source.split("\n"), marked.decode().split("\n"))
    assert sorted(line[0] for line in diff if line[0] in "+-") == ["+", "-"]
    entry = read(name, marked)
    assert (entry.status, entry.superseded_by.number) == ("superseded", 8)
    assert headers.with_status(name, marked, RecordStatus.SUPERSEDED, successor) == marked


@pytest.mark.parametrize("rest", ["", " Lin ratified it."])
def test_a_status_in_bold_stays_in_bold_and_keeps_what_follows(rest):
    source = f"# 7. Old\n\n> **Status: accepted.**{rest}\n{PROSE}".encode()
    marked = headers.with_status("0007-old.md", source, RecordStatus.DEPRECATED, None)
    assert marked == source.replace(b"accepted", b"deprecated")
    text = new_records.write(NEW, PLAIN, [headers.parsed("0007-old.md", source)])
    assert "\n> **Status: proposed.**\n" in text


def test_a_file_with_no_status_gets_a_line_and_keeps_its_bytes():
    source = "# Café\n".encode("cp1252") + PROSE.encode()
    marked = headers.with_status("0007-old.md", source, RecordStatus.DEPRECATED, None)
    assert marked == source.replace(b"\n", b"\n\nStatus: Deprecated\n", 1)


@pytest.mark.parametrize(
    ("line", "added"),
    [
        ("* [7. Old](0007-old.md)", "* [8. New](0008-new.md)"),
        ("- [ADR-0007](./0007-old.md) - Old one", "- [ADR-0008](./0008-new.md) - New"),
        ("7. [Old](0007-old.html) (accepted)", "8. [New](0008-new.html) (proposed)"),
        ("- [0007-old.md](0007-old.md)", "- [0008-new.md](0008-new.md)"),
        (
            "| 007 | [Old](0007-old.md) | Accepted | 2020-01-02 | Lin |",
            "| 008 | [New](0008-new.md) | Proposed | 2026-03-04 |  |",
        ),
        ("* xref:0007-old.md[Old]", "* xref:0008-new.md[New]"),
        ("   0007-old", "   0008-new"),
    ],
)
def test_a_record_joins_the_index_once_in_its_form(line, added):
    new = Listing("adr/0008-new.md", 8, "New", RecordStatus.PROPOSED, DAY)
    page = f"See [the first](0007-old.md).\n\n{line}\n\nThe end.\n"
    content = page.encode()
    for _ in range(2):
        content = index_pages.with_record("adr/README.md", content, new, {"adr/0007-old.md": 7})
    assert content.decode() == page.replace(line, f"{line}\n{added}")


def test_an_index_with_the_latest_first_stays_so():
    new = Listing("0008-new.md", 8, "New", RecordStatus.PROPOSED, DAY)
    page, others = b"- [B](0007-b.md)\n- [A](0006-a.md)\n", {"0006-a.md": 6, "0007-b.md": 7}
    assert index_pages.with_record("index.md", page, new, others).startswith(b"- [New]")


def test_drivers_are_not_said_to_be_missing_where_the_options_were_compared():
    headings = ["Decision Drivers", "Decision"]
    given = {"required": headings, "considered": [], "stated": {}}
    assert sections.NOTHING in sections.arranged(BODY, headings, **given)
    compared = sections.arranged(f"{BODY}\n\n## Comparison\n\nCost: 9 and 4.", headings, **given)
    assert f"## Decision Drivers\n\n{sections.IN_COMPARISON}" in compared


def test_superseding_fills_in_an_empty_line_for_the_successor():
    source = b"# Old\n\n| | |\n|-|-|\n| Status | Approved |\n| Superseded by: | N/A |\n"
    marked = headers.with_status("7.md", source, RecordStatus.SUPERSEDED, Link("New", "8.md", 8))
    assert b"| Superseded by: | [8. New](8.md) |" in marked
