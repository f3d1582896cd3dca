import pytest

from branchwise.formats.adrs.entries import Reference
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


def third_of(header):
    names = ("0001-poll", "0002-push", "0003-batch", "0004-stream")
    files = {f"{name}.md": f"# {name[5:].title()}{SECTIONS}" for name in names}
    files["0003-batch.md"] = f"{header}{SECTIONS}"
    entry = read_files(files).entries[2]
    successor = entry.superseded_by and entry.superseded_by.number
    return entry.status, successor, [each.number for each in entry.supersedes]


class TestWhoSupersedesWhom:
    @pytest.mark.parametrize(
        "status",
        [
            "Accepted. Builds on ADR-2 (which replaced ADR-1).",
            "Accepted, amends [push](0002-push.md), which supersedes [poll](0001-poll.md)",
            "Accepted. Refines ADR 1 (superseded by ADR 2).",
            "Accepted. ADR 2 superseded ADR 1.",
            "Accepted\n\nExtends ADR 1, itself superseded by ADR 2",
            "Accepté. Complète l'ADR 1, qui est remplacé par l'ADR 2.",
            "Angenommen\n\nErsetzt die Absprachen im Wiki.",
            "Accepted\n\nStatus / Next steps\n\n- Take the deprecated client out of both services",
        ],
    )
    def test_what_befell_another_does_not_befall_it(self, status):
        assert third_of(f"# Batch\n\n## Status\n\n{status}") == ("accepted", None, [])

    @pytest.mark.parametrize(
        "status",
        [
            "Akzeptiert, ersetzt ADR-0002",
            "Akzeptiert\n\nErsetzt [Push](0002-push.md)",
            "Akzeptiert\n\n**Ersetzt:** ADR-2",
            "已接受，取代 ADR-2",
            "Accepted, replaced ADR 2",
            "Accepted. Supersedes ADR 2. Extends ADR 1.",
            "Accepted\n\nSupersedes: ADR 2 (which superseded ADR 1)",
            "Accepted\n\nSupersedes ADR 2 (deprecated)",
        ],
    )
    def test_only_the_verbs_object_is_a_predecessor(self, status):
        assert third_of(f"# Batch\n\n## Status\n\n{status}") == ("accepted", None, [2])

    @pytest.mark.parametrize(
        "status",
        [
            "Ersetzt durch ADR-4",
            "Ersetzt am 21.03.2024 durch ADR-4",
            "Ersetzt (siehe ADR-4)",
            "Angenommen, später durch ADR-4 ersetzt",
            "已被 ADR-4 取代",
            "Superseded ADR-4",
            "ADR 4 supersedes this decision",
            "Accepted. This decision was later superseded by ADR 4.",
            "Superseded by ADR 4, which also replaces ADR 1",
            "Superseded by [Stream](0002-stream.md)",
        ],
    )
    def test_its_own_successor_is_still_found(self, status):
        assert third_of(f"# Batch\n\n## Status\n\n{status}") == ("superseded", 4, [])

    def test_it_may_have_both(self):
        header = "# Batch\n\nStatus: Supersedes ADR 2, superseded by ADR 4"
        assert third_of(header) == ("superseded", 4, [2])

    def test_front_matter_outranks_a_link(self):
        header = "---\nsuperseded-by: 4\n---\n# Batch\n\nStatus: superseded by [2](0002-push.md)"
        assert third_of(header) == ("superseded", 4, [])

    @pytest.mark.parametrize(
        ("old", "new"),
        [("archive/", ""), ("", "data/"), ("superseded/", "accepted/")],
    )
    def test_folders_that_count_together_share_their_numbers(self, old, new):
        text = "# A\n\nStatus: superseded by ADR 2"
        entries = read_files({f"{old}0001-a.md": text, f"{new}0002-b.md": "# B"}).entries
        assert [e.superseded_by.file for e in entries if e.superseded_by] == [f"{new}0002-b.md"]

    def test_a_service_that_counts_for_itself_does_not(self):
        text = "# A\n\nStatus: superseded by ADR 2"
        files = {"shop/0001-a.md": text, "0001-b.md": "# B", "0002-c.md": "# C"}
        assert read_files(files).entries[-1].superseded_by == Reference(2)
