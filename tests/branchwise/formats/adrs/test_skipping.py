import pytest

from branchwise.formats.adrs import options
from tests.support.adrs import SECTIONS, read_files


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        (
            "template.md",
            f"# 1. Example\n\nStatus: draft\nDate: 2024-03-21{SECTIONS}",
            "template",
        ),
        ("0000-adr-template.md", f"# Name{SECTIONS}", "template"),
        ("ACME-ADR-0000-template.md", f"# Acme record\n\nStatus: approved{SECTIONS}", "template"),
        ("new.md", f"# {{short title}}{SECTIONS}", "template"),
        ("README.md", "# Decisions\n\n- [1. A](0001-a.md)", "index"),
        ("CONTRIBUTING.md", "# How to help", "not a record"),
        ("guide/01-start.md", "# Start", "outside the folders"),
        ("0002-b.rst", ".. include:: ../b.rst", "only includes"),
    ],
)
def test_other_pages_are_skipped_with_a_cause(name, text, cause):
    result = read_files({name: text, "0001-use-a-template-engine.md": f"# A{SECTIONS}"})
    assert [entry.number for entry in result.entries] == [1]
    (skipped,) = result.skipped
    assert cause in skipped.cause
    assert not skipped.is_fault


def test_a_record_may_have_a_folder_of_its_own():
    text = "# Lint\n\nStatus: draft\nDate: 2024-03-21"
    result = read_files({"lint/README.md": text, "lint/index.md": text})
    assert [entry.title for entry in result.entries] == ["Lint"]
    assert "copy" in result.skipped[0].cause


@pytest.mark.parametrize("content", [b"", bytes(range(256)) * 4])
def test_one_bad_file_costs_only_itself(content):
    result = read_files({"0001-a.md": content, "0002-b.md": "# B"})
    assert [entry.title for entry in result.entries] == ["B"]
    assert [(each.file, each.is_fault) for each in result.skipped] == [("0001-a.md", True)]


def test_text_that_would_take_minutes_to_parse_is_a_fault():
    (skipped,) = read_files({"0001-a.rst": "a-" * 50_000}).skipped
    assert (skipped.is_fault, "too long" in skipped.cause) == (True, True)


def test_a_failure_in_one_file_costs_only_that_file(monkeypatch):
    outcomes = iter([lambda: 1 / 0, tuple])
    monkeypatch.setattr(options, "extract", lambda _: next(outcomes)())
    result = read_files({"0001-a.md": "# A", "0002-b.md": "# B"})
    assert [entry.title for entry in result.entries] == ["B"]
    assert result.skipped[0].is_fault
