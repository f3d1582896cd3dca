import io
import zipfile
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from branchwise.formats.adrs import files, reader, writer
from branchwise.formats.adrs.entries import RecordPage, RecordStatus, RelatedRecord

BODY = "## Context\n\nOrders pile up."
ODD = [
    *(
        "Template",
        "Index",
        "README",
        "Status",
        "ADR-7",
        "ADR 7: x",
        "2024-03-21",
        "3.",
        "12",
        "N/A",
    ),
    *(
        "[Title]",
        "{x}",
        '"',
        "'",
        "\\",
        "*",
        "_",
        "`",
        "#",
        "|",
        "<b>",
        "<!--",
        "-->",
        "&amp;",
        "~~",
    ),
    *(
        "](x.md)",
        "(",
        ")",
        ",",
        ":",
        " ",
        " ",
        "Date: 2001-02-03",
        "Superseded by 4",
        "not",
        "Accepted",
    ),
    *("採用する", "قرار", "🚀", "é", "→", "Options", "partly"),
]
pieces = st.sampled_from(ODD) | st.text(st.characters(exclude_categories=["C"]), max_size=4)
texts = st.lists(pieces, max_size=5).map(lambda p: " ".join("".join(p).split())).filter(bool)
names = st.lists(texts, max_size=3, unique=True).map(tuple)
bodies = st.sampled_from(
    [
        "",
        BODY,
        f"- Status: simmering\n- Date: 1999-01-01\n\n{BODY}",
        f"{BODY}\n\n\n```\n# code\n```\n\n## Tags\n\n## Links\n\n- Supersedes ADR-1",
        "## Status report\n\nRejected\n\n## Notes\n\nStatus: accepted",
        "## Notes on the status\n\nApproved in part\n\n#### Deep",
    ]
)


@st.composite
def logs(draw):
    numbers = st.integers(0, 30) | st.sampled_from([2023, 12345, 202401])
    links = [
        RelatedRecord(n, draw(texts))
        for n in sorted(draw(st.sets(numbers, min_size=2, max_size=3)))
    ]
    pages = []
    for link in links:
        others = st.sampled_from([other for other in links if other != link])
        page = RecordPage(
            link.number,
            link.title,
            status=draw(st.none() | st.sampled_from(RecordStatus)),
            date=draw(st.none() | st.dates()),
            body=draw(bodies),
            deciders=draw(names),
            tags=draw(names),
            aliases=draw(names),
            successor=draw(st.none() | others),
            supersedes=tuple(draw(st.lists(others, unique=True, max_size=2))),
            related=tuple(draw(st.lists(others, unique=True, max_size=2))),
            assets={"0001-notes.md": b"# 1. Notes\n\nStatus: accepted"},
        )
        pages.append(page)
    return pages


def read_back(pages):
    archive = writer.zipped(writer.folder(pages, name="Shop", tz="UTC"))
    return reader.read(files.from_uploads([("log.zip", archive)]))


def as_page(entry, assets):
    def link(reference):
        return reference and RelatedRecord(reference.number, reference.title)

    return RecordPage(
        *(entry.number, entry.title, entry.status, entry.date, entry.body),
        *(entry.deciders, entry.tags, entry.aliases, link(entry.superseded_by)),
        supersedes=tuple(map(link, entry.supersedes)),
        related=tuple(map(link, entry.related)),
        assets=assets,
    )


@given(logs())
def test_an_export_is_read_back_as_the_same_records(pages):
    entries = sorted(read_back(pages).entries, key=lambda entry: entry.number)
    assert [as_page(entry, pages[0].assets) for entry in entries] == pages


def test_the_layout():
    page = RecordPage(
        *(1, 'Use "queues"', RecordStatus.SUPERSEDED, date(2024, 3, 21), BODY),
        deciders=("Ada", "Bo"),
        successor=RelatedRecord(2, "Use logs"),
        assets={"tree.svg": b"<svg/>"},
    )
    assert writer.folder([page], name="Shop: 1", tz="UTC") == {
        ".adr-dir": b"docs/adr\n",
        ".log4brains.yml": b"project:\n  name: 'Shop: 1'\n  tz: UTC\n  adrFolder: ./docs/adr\n",
        "docs/adr/0001-use-queues.md": (
            b"# 1. Use &quot;queues&quot;\n\n"
            b"- Status: superseded by [0002-use-logs](0002-use-logs.md)\n"
            b"- Date: 2024-03-21\n- Deciders: Ada, Bo\n\n"
            b"## Status\n\nSuperseded by [2. Use logs](0002-use-logs.md)\n\n"
            b"## Context\n\nOrders pile up.\n"
        ),
        "docs/adr/assets/0001/tree.svg": b"<svg/>",
    }


def test_our_own_options_come_back_with_the_choice():
    body = (
        f"{BODY}\n\n## Decision\n\nWe choose “Kafka, “managed””.\n\n"
        "## Considered options\n\n### Kafka\n\nHeavy.\n\n### Kafka, “managed”\n\n## Addenda"
    )
    (entry,) = read_back([RecordPage(1, "Use queues", RecordStatus.ACCEPTED, None, body)]).entries
    found = [(option.name, option.is_chosen, option.text) for option in entry.options]
    assert found == [("Kafka", False, "Heavy."), ("Kafka, “managed”", True, "")]


def test_what_adr_tools_changes_in_an_export_is_read():
    text = writer.markdown(RecordPage(1, "Use queues", RecordStatus.ACCEPTED, None, BODY))
    text = text.replace("\nAccepted\n", "\nSuperceded by [2. Use logs](0002-use-logs.md)\n")
    (entry,) = reader.read([files.File("0001-use-queues.md", text.encode())]).entries
    assert (entry.status, entry.superseded_by.number, entry.body) == ("superseded", 2, BODY)


@pytest.mark.parametrize(
    ("title", "slug"),
    [
        ("Don’t größer/Über", "dont-grosser-uber"),
        ("Очередь", "ochered"),
        ("キュー", "キュー"),
        ("Redis で在庫・注文を管理。", "redis-で在庫-注文を管理"),
        ("🚀 ?", "decision"),
        ("word " * 40, "-".join(["word"] * 12)),
    ],
)
def test_a_name_is_ascii_apart_from_ideographs_and_never_empty(title, slug):
    assert writer.stem(7, title) == f"0007-{slug}"


def test_an_archive_depends_on_neither_order_nor_time():
    archive = writer.zipped({"a": b"1", "b": b"2"})
    assert archive == writer.zipped({"b": b"2", "a": b"1"})
    assert {each.date_time[0] for each in zipfile.ZipFile(io.BytesIO(archive)).infolist()} == {1980}


def test_nothing_is_overwritten_or_written_outside():
    page = RecordPage(1, "A", None, None, BODY)
    with pytest.raises(ValueError, match="number 1"):
        writer.folder([page, page], name="Shop", tz="UTC")
    with pytest.raises(ValueError, match="leave"):
        writer.folder(
            [RecordPage(1, "A", None, None, BODY, assets={"../x": b""})], name="S", tz="UTC"
        )
