"""Finding a repository's records, and the habits that they share."""

import pytest

from branchwise.formats.adrs import detection, files, reader
from tests.support.records import madr, nygard

BLANK = "# {title}\n\n## Why\n\n## What we chose\n"
POST = "# News\n\nWe have shipped.\n"


def reading(texts):
    return lambda path: texts[path].encode() if path in texts else None


def habits(texts):
    found = reader.read(files.File(path, text.encode()) for path, text in texts.items())
    return detection.conventions("adr", found, reading(texts))


@pytest.mark.parametrize(
    ("texts", "folder"),
    [
        ({"doc/architecture/decisions/0001-a.md": nygard(1, "A")}, "doc/architecture/decisions"),
        ({"docs/adr/accepted/0001-a.md": nygard(1, "A")}, "docs/adr"),
        ({"design/0001-a.md": nygard(1, "A"), "design/README.md": POST}, "design"),
        ({"log/web/0001-a.md": nygard(1, "A"), "log/data/0001-b.md": nygard(1, "B")}, "log"),
        ({"0001-a.md": nygard(1, "A")}, ""),
        ({"adr/0001-a.md": nygard(1, "A"), "x/1.md": POST, ".adr-dir": "x\n"}, "x"),
        ({"adr/0001-a.md": nygard(1, "A"), ".adr-dir": "../elsewhere"}, "adr"),
        ({"docs/adr/template.md": BLANK}, "docs/adr"),
        ({"tests/adr/0001-a.md": nygard(1, "A")}, None),
        ({"_posts/2020-01-02-news.md": POST, "book/01-start.md": POST}, None),
    ],
)
def test_the_folder_is_found(texts, folder):
    texts = texts | {"README.md": POST, "src/main.py": ""}
    assert detection.find_folder(texts, reading(texts)) == folder


@pytest.mark.parametrize(("folder", "others"), [("docs/adr", ["ops/decisions"]), ("", [])])
def test_records_outside_the_folder_are_noticed(folder, others):
    texts = {"docs/adr/0001-a.md": nygard(1, "A"), "ops/decisions/0001-b.md": nygard(1, "B")}
    texts |= {"web/adr/template.md": BLANK, "book/01-start.md": POST}
    assert detection.other_folders(folder, texts, reading(texts)) == others


@pytest.mark.parametrize(
    ("names", "pattern"),
    [
        (["0001-use-a-queue.md", "0002-cache.md"], "NNNN-short-title.md"),
        (["ADR-001_Use_A_Queue.md", "ADR-002_Cache_Prices.md"], "ADR-NNN_Short_Title.md"),
        (["20200102-use-a-queue.md", "20210304-cache.md"], "YYYYMMDD-short-title.md"),
        (["001-use-a-queue/README.md", "002-cache/README.md"], "NNN-short-title/README.md"),
        (["use-a-queue.md", "cache.md"], "short-title.md"),
    ],
)
def test_the_pattern_of_names_is_found(names, pattern):
    assert (
        habits({f"adr/{name}": madr(f"About {name[-9:-3]}") for name in names}).pattern == pattern
    )


def test_the_heading_the_template_and_the_index_are_found():
    texts = {
        f"adr/00{n}-a.md": nygard(n, "A").replace(f"# {n}. ", f"# ADR-00{n}: ") for n in (1, 2, 3)
    }
    listing = "# Records\n\n" + "".join(f"- [A](00{n}-a.md)\n" for n in (1, 2, 3))
    found = habits(
        texts | {"adr/template.md": BLANK, "adr/index.md": listing, "adr/README.md": POST}
    )
    assert found.title_format == "ADR-{number:03}: {title}"
    assert found.headings == ("Status", "Context", "Decision", "Consequences")
    assert (found.template, found.index) == ("adr/template.md", "adr/index.md")


def test_a_team_that_gave_up_numbers_is_not_given_them_again():
    record = "# Use {0}\n\nDate: {1}\n\n## Status\n\nAccepted\n\n## Decision\n\nWe will.\n"
    texts = {f"adr/{n:04}-old.md": record.format("cron", "2019-05-01") for n in range(1, 11)}
    for day in (f"2024-03-{n}" for n in range(10, 22)):
        texts[f"adr/{day}-new.md"] = record.format("queues", day)
    assert habits(texts).pattern == "YYYY-MM-DD-short-title.md"
