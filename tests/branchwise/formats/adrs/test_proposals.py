"""RFCs and enhancement proposals, whose headers are not an ADR's."""

import pytest

from tests.support.adrs import DAY, SECTIONS, read_files, read_one, with_header

PARTS = "## Summary\n\nOrders wait in a queue.\n\n## Motivation\n\nThey pile up.\n"
HEADER = "title: Queue the orders\nstatus: implementable\ncreation-date: 2024-03-21\nstage: beta\n"


def told(entry):
    return entry.number, entry.title, entry.status, entry.date


class TestTitles:
    @pytest.mark.parametrize("ending", ["rst", "txt", "md"])
    def test_a_header_of_lines_gives_every_field(self, ending):
        header = "PEP: 31\nTitle: Queue: why not\nAuthor: Ada,\n        Bo\nStatus: Final\n"
        text = f"{header}Created: 21-Mar-2024\n\nThe idea\n========\n\nA.\n\nCost\n====\n\nB.\n"
        entry = read_one(text, f"pep-0031.{ending}")
        assert told(entry) == (31, "Queue: why not", "accepted", DAY)
        assert "Bo" in entry.body

    @pytest.mark.parametrize(
        "text",
        [
            "# Overview\n\nOrders wait.\n\n# Design\n\nA queue.",
            "# Summary\n\nOrders wait.\n\n## Design\n\nA queue.",
            "# In short\n\nOrders wait.\n\n# Problem\n\nThey pile up.",
        ],
    )
    def test_a_part_is_no_title(self, text):
        assert read_one(text, "0031-queue-the-orders.md").title == "Queue the orders"

    def test_a_title_may_be_level_with_its_parts(self):
        text = "# Queues\n\nOrders wait.\n\n# Problem\n\nThey pile up."
        assert read_one(text, "0031-queue-the-orders.md").title == "Queues"

    def test_a_title_may_follow_the_status(self):
        entry = read_one(f"## Status\n\nAccepted\n\n# Queue them\n\nDate: 2024-03-21{SECTIONS}")
        assert told(entry) == (7, "Queue them", "accepted", DAY)

    def test_a_title_left_from_the_template_gives_way(self):
        assert read_one(f"---\ntitle: RFC Template\n---\n# Queues{SECTIONS}").title == "Queues"


class TestHeaders:
    @pytest.mark.parametrize(
        "header",
        [
            "- Start Date: 2024-03-21\n- Status: In force",
            "Stage: Released\nDate started: 2024-03-21\nRelease date: 2025-01-02",
            "Status: Shipped\nDate proposed: 2024-01-02\nDate approved: 2024-03-21",
            "Status: Accepted\n\n## Changelog\n\n- 2024-05-02: typos\n- 2024-03-21: first draft",
            "Status: Accepted\nDate: 2024-03-21\n\n- [Status](#status)\n- [Proposal](#proposal)",
            "## Overview\n\nStatus: Accepted\nDate: 2024-03-21",
            "## Status\n\nApproved on: 2024-03-21",
            "> | | |\n> |-|-|\n> | Status | Accepted |\n> | Date | 2024-03-21 |",
            "![Status](https://img.shields.io/badge/Status-Accepted-green)\n"
            "![Date](https://img.shields.io/badge/date-2024--03--21-blue)",
            "[![](https://img.shields.io/static/v1?label=ADR&message=accepted)](x)\n\n2024-03-21",
            '<img src="https://badgen.net/badge/status/accepted/green">\n\n2024-03-21',
        ],
    )
    def test_status_and_date_are_read(self, header):
        entry = with_header(header)
        assert (entry.status, entry.date, entry.warnings) == ("accepted", DAY, ())

    def test_other_dates_and_badges_are_not_its_own(self):
        badge = "![](https://img.shields.io/badge/build-pending-red)"
        entry = with_header(f"Review date: 2024-03-21\nDue date: 2024-03-22\n\n{badge}")
        assert (entry.status, entry.date) == (None, None)

    def test_in_a_long_series_a_number_may_look_like_a_year(self):
        entries = read_files({"1890-a.md": PARTS, "2021-b.md": PARTS}).entries
        assert [entry.number for entry in entries] == [1890, 2021]


class TestAHeaderInAFileOfItsOwn:
    @pytest.mark.parametrize(
        ("page", "header"),
        [("31-queue/README.md", "31-queue/kep.yaml"), ("0031-queue.md", "0031-queue.yml")],
    )
    def test_it_is_read_with_the_page(self, page, header):
        result = read_files({page: PARTS, header: f"---\n{HEADER}"})
        assert [told(each) for each in result.entries] == [
            (31, "Queue the orders", "accepted", DAY)
        ]
        assert [(each.file, each.is_fault) for each in result.skipped] == [(header, False)]

    def test_a_change_to_it_changes_the_source(self):
        first, second = (
            read_files({"31-a/README.md": PARTS, "31-a/kep.yaml": header}).entries[0].source
            for header in (HEADER, HEADER.replace("implementable", "withdrawn"))
        )
        assert first != second

    def test_other_yaml_is_left_alone(self):
        files = {"31-a/README.md": PARTS, "31-a/pod.yaml": "kind: Pod\nstatus: pending\n"}
        assert [each.status for each in read_files(files).entries] == [None]


@pytest.mark.parametrize(
    "name", ["rfc-0000-template.md", "NNNN-kep-template/README.md", "AGENTS.md"]
)
def test_the_pages_around_them_are_skipped(name):
    result = read_files({name: f"# My idea\n\nStatus: proposed\n\n{PARTS}", "0001-a.md": PARTS})
    assert [entry.file for entry in result.entries] == ["0001-a.md"]
