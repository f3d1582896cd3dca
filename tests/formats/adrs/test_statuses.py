import pytest

from formats.adrs.entries import Reference
from tests.support.adrs import SECTIONS, read_files, with_header


class TestStatuses:
    @pytest.mark.parametrize(
        "header",
        [
            "```\nStatus: accepted\n```",
            "<!--\nStatus: accepted\n-->",
            "## Status\n\n```\nAccepted\n```",
            "## Options\n\n### Kafka\n\n#### Status\n\nRejected",
            "Superseded by: N/A",
        ],
    )
    def test_what_is_not_the_records_own_is_not_believed(self, header):
        entry = with_header(header)
        assert (entry.status, entry.superseded_by) == (None, None)

    @pytest.mark.parametrize(
        ("written", "status"),
        [
            ("Not accepted", None),
            ("Unapproved", None),
            ("未承認", None),
            ("Simmering", None),
            ("Proposed | Accepted | Rejected", None),
            ("Superseded by N/A", None),
            ("On hold", "proposed"),
            ("Acepted", "accepted"),
            ("Partly superseded by ADR-9", "accepted"),
        ],
    )
    def test_a_doubtful_status_is_warned_of_and_kept_in_the_text(self, written, status):
        entry = with_header(f"## Status\n\n{written}")
        assert (entry.status, entry.superseded_by) == (status, None)
        assert written in entry.warnings[0]
        assert written in entry.body

    @pytest.mark.parametrize(
        "written",
        [
            "Accepted\n\nSuperseded by: N/A",
            "Accepted, but may be superseded by ADR-9",
            "Accepted\n\nRejected ideas are listed below, with the reasons for each.",
            "Accepted\n\nAmends [9. Remove the deprecated API](0009-remove.md)",
        ],
    )
    def test_other_words_do_not_overturn_it(self, written):
        entry = with_header(f"## Status\n\n{written}")
        assert (entry.status, entry.superseded_by) == ("accepted", None)


class TestRelations:
    @pytest.mark.parametrize(
        "header",
        [
            "## Status\n\nSuperceded by [9. Use logs](0009-use-logs.md)",
            "## Status\n\nAccepted\n\nSuperseded by [Use logs](./0009-old-name.md)",
            "## Status\n\n**Superseded** on 2024-03-21 by ADR-0009",
            "## Status\n\nSuperseded by\n[ADR 9](0009-use-logs.md)",
            "Status: superseded by 0009-use-logs",
            "Status: accepted\nSuperseded by: 9",
            "Statut : remplacé par l'ADR 9",
            "ステータス: ADR-0009 により置き換え",
        ],
    )
    def test_a_successor_is_found_among_the_records(self, header):
        old, _ = read_files(
            {"0007-a.md": f"# A\n\n{header}{SECTIONS}", "0009-use-logs.md": f"# Use logs{SECTIONS}"}
        ).entries
        assert old.status == "superseded"
        assert old.superseded_by == Reference(9, "0009-use-logs.md", "Use logs")

    def test_superseding_is_not_being_superseded(self):
        links = "## Links\n\n- Supersedes [old](0001-a.md)\n- Refines [b](0002-b.md)"
        files = {"0001-a.md": "# A", "0002-b.md": "# B", "0003-c.md": f"# C\n\nAccepted\n\n{links}"}
        entry = read_files(files).entries[2]
        assert entry.status == "accepted"
        assert [each.file for each in entry.supersedes] == ["0001-a.md"]
        assert [each.file for each in entry.related] == ["0002-b.md"]

    def test_a_number_means_a_record_of_the_same_folder(self):
        files = {"a/0001-x.md": "# X\n\nStatus: superseded by ADR-2", "b/0002-y.md": "# Y"}
        entry = read_files(files).entries[0]
        assert entry.superseded_by == Reference(2)
        assert "not one of these records" in entry.warnings[0]
        assert "superseded by ADR-2" in entry.body
