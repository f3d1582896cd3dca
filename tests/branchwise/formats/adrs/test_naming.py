import pytest

from tests.support.adrs import SECTIONS, read_files, read_one


@pytest.mark.parametrize(
    ("name", "heading", "number", "title"),
    [
        ("007-x.md", "ADR 007: Use queues", 7, "Use queues"),
        ("0000-x.md", "Use queues", 0, "Use queues"),
        ("adr12_x.md", "[ADR-12] Use queues", 12, "Use queues"),
        ("SHOP-ADR-API-0003-x.md", "Shop - SHOP-ADR-API-0003 - Use queues", 3, "Use queues"),
        ("x.md", "ADR-4 – Use `queues`", 4, "Use queues"),
        ("0003-adr-2-again.md", "Use queues", 3, "Use queues"),
        ("14/index.md", "Use queues", 14, "Use queues"),
        ("2023-06-06-x.md", "Use queues", None, "Use queues"),
        ("20230606-x.md", "ADR-20230606: Use queues", None, "Use queues"),
        ("2023-06-x.md", "Use queues", None, "Use queues"),
        ("0003-x.md", "12 factor apps", 3, "12 factor apps"),
        ("0003-x.md", "2-factor sign-in", 3, "2-factor sign-in"),
        ("0003-x.md", "Revert ADR-2 for now", 3, "Revert ADR-2 for now"),
        ("0003-x.md", "3. 採用する", 3, "採用する"),
        ("0003-x.md", "ADR 3\n\n## Use queues", 3, "Use queues"),
    ],
)
def test_both_are_read(name, heading, number, title):
    entry = read_one(f"# {heading}{SECTIONS}", name)
    assert (entry.number, entry.title, entry.warnings) == (number, title, ())


def test_the_file_name_wins_over_a_copied_heading():
    entry = read_one(f"# 3. Use queues{SECTIONS}", "0033-x.md")
    assert entry.number == 33
    assert "both 33 and 3" in entry.warnings[0]


def test_both_records_of_one_number_are_read_and_warned_of():
    first, second = read_files({"001-a.md": "# A", "001-b.md": "# B"}).entries
    assert "001-b.md" in first.warnings[0]
    assert "001-a.md" in second.warnings[0]


def test_without_a_title_the_file_is_named():
    entry = read_one("Status: draft\n\n## What\n\nText.\n\n## Why")
    assert (entry.title, len(entry.warnings)) == ("Use queues", 1)
