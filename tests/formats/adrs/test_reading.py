from datetime import date

import pytest

from formats.adrs import options, reading
from formats.adrs.entries import Option, Reference
from tests.support.adrs import SECTIONS, read_files, read_one, with_header

DAY = date(2024, 3, 21)


class TestHeaders:
    @pytest.mark.parametrize(
        "header",
        [
            "Date: 2024-03-21\n\n## Status\n\nAccepted",
            "* Status: accepted\n* Date: 2024-03-21",
            "**Status:** Accepted  \n**Date:** 2024-03-21",
            "**Status**: ✅ Approved | **Date**: 21 March 2024",
            "> **Status:** Accepted · **Date:** March 21st, 2024",
            "Status: Accepted<br>Date: 2024/3/21",
            "Status - Accepted\n\nDate - 21-Mar-2024",
            "**Status**\n\nAccepted\n\n**Date**\n\n21.03.2024",
            "| Status | Accepted |\n|---|---|\n| Date | 2024-03-21 |",
            "| Date | Author | Status |\n|---|---|---|\n| 2024-03-21 | Ada | Accepted |",
            "<table><tr><td>Status</td><td>Accepted</td></tr>\n"
            "<tr><td>Date</td><td>2024-03-21</td></tr></table>",
            "## Status: Accepted\n\n## Date\n\n2024-03-21T09:00:00Z",
            "## Status (accepted)\n\n## Date\n\n20240321",
            "##Status\n\nAccepted (2024-03-21)",
            "## Metadata\n\n- Status: accepted\n- Created: 2024-03-21",
            "## Status\n\n- 2024-01-09 Proposed\n- 2024-03-21 Accepted",
            "## Status\n\n- [ ] Proposed\n- [x] Accepted\n- [ ] Rejected\n\nDate: 2024-03-21",
            "Status: ~~Proposed~~ Accepted\n\n_21 March 2024_",
            "Status: Proposed → Accepted\nDate: 2024-03-21",
            "Status: Proposed | **Accepted** | Rejected\nDate: 2024-03-21",
        ],
    )
    def test_every_layout_gives_status_and_date(self, header):
        entry = with_header(header)
        assert (entry.status, entry.date, entry.warnings) == ("accepted", DAY, ())

    @pytest.mark.parametrize(
        ("status_label", "accepted", "rejected", "date_label", "day"),
        [
            ("Statut", "Acceptée", "Rejeté", "Date", "21 mars 2024"),
            ("Status", "Angenommen", "Abgelehnt", "Datum", "21. März 2024"),
            ("Estado", "Aceptado", "Rechazada", "Fecha", "21 de marzo de 2024"),
            ("Situação", "Aceito", "Rejeitado", "Data", "21 de março de 2024"),
            ("Stato", "Accettato", "Respinto", "Data", "21 marzo 2024"),
            ("Status", "Geaccepteerd", "Afgewezen", "Datum", "21 maart 2024"),
            ("Status", "Przyjęty", "Odrzucona", "Data", "21 marca 2024 r."),
            ("Статус", "Принято", "Отклонён", "Дата", "21 марта 2024 г."),
            ("Статус", "Прийнято", "Відхилено", "Дата", "21 березня 2024"),
            ("DURUM", "KABUL EDİLDİ", "Reddedildi", "Tarih", "21 Mart 2024"),
            ("Status", "Godkänd", "Avvisad", "Datum", "21 mars 2024"),
            ("Status", "Godkendt", "Afvist", "Dato", "21. marts 2024"),
            ("ステータス", "承認済み", "不採用", "日付", "２０２４年３月２１日"),
            ("状态", "已接受", "已拒绝", "日期", "2024年3月21日"),
            ("상태", "승인됨", "거부됨", "날짜", "2024년 3월 21일"),
            ("الحالة", "مقبول", "مرفوض", "التاريخ", "٢١ مارس ٢٠٢٤"),
            ("स्थिति", "स्वीकृत", "अस्वीकृत", "दिनांक", "21 मार्च 2024"),
        ],
    )
    def test_languages(self, status_label, accepted, rejected, date_label, day):
        entry = with_header(f"{date_label}: {day}\n\n## {status_label}\n\n{accepted}")
        assert (entry.status, entry.date, entry.warnings) == ("accepted", DAY, ())
        assert with_header(f"- {status_label}：{rejected}").status == "rejected"

    @pytest.mark.parametrize(
        "front",
        [
            "---\n# Optional.\nstatus: accepted\ndate: 2024-03-21\ndecision-makers: [Ada, Bo]\n---",
            "---\nbad: [x\nstatus: 'accepted'\ndate: 2024-03-21\ndeciders:\n- Ada\n- Bo\n---",
            '+++\nstatus = "accepted"\ndate = 2024-03-21\ndeciders = ["Ada", "Bo"]\n+++',
        ],
    )
    def test_front_matter(self, front):
        entry = read_one(f"{front}\n# Use queues{SECTIONS}")
        assert (entry.status, entry.date, entry.deciders) == ("accepted", DAY, ("Ada", "Bo"))

    def test_people_and_tags(self):
        entry = with_header("- Deciders: Ada (ops, billing), Bo and Cy\n- Tags: api storage")
        assert entry.deciders == ("Ada (ops, billing)", "Bo", "Cy")
        assert entry.tags == ("api", "storage")

    @pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
    def test_files_as_windows_saves_them(self, encoding):
        text = f"# 7. Créer une file\n\nStatut : accepté{SECTIONS}".replace("\n", "\r\n")
        entry = read_one(text.encode(encoding))
        assert (entry.title, entry.status, entry.source) == ("Créer une file", "accepted", text)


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


class TestNumbersAndTitles:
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
    def test_both_are_read(self, name, heading, number, title):
        entry = read_one(f"# {heading}{SECTIONS}", name)
        assert (entry.number, entry.title, entry.warnings) == (number, title, ())

    def test_the_file_name_wins_over_a_copied_heading(self):
        entry = read_one(f"# 3. Use queues{SECTIONS}", "0033-x.md")
        assert entry.number == 33
        assert "both 33 and 3" in entry.warnings[0]

    def test_both_records_of_one_number_are_read_and_warned_of(self):
        first, second = read_files({"001-a.md": "# A", "001-b.md": "# B"}).entries
        assert "001-b.md" in first.warnings[0]
        assert "001-a.md" in second.warnings[0]

    def test_without_a_title_the_file_is_named(self):
        entry = read_one("Status: draft\n\n## What\n\nText.\n\n## Why")
        assert (entry.title, len(entry.warnings)) == ("Use queues", 1)


class TestDates:
    def test_a_missing_date_stays_missing(self):
        assert with_header("Status: accepted").date is None

    @pytest.mark.parametrize("written", ["March 2024", "2024-02-30", "soon"])
    def test_no_part_is_made_up(self, written):
        entry = with_header(f"Date: {written}")
        assert entry.date is None
        assert written in entry.warnings[0]
        assert written in entry.body

    def test_a_possible_swap_is_warned_of(self):
        entry = with_header("Date: 03/04/2024")
        assert entry.date == date(2024, 4, 3)
        assert "could be 2024-03-04" in entry.warnings[0]

    def test_the_folder_shows_the_likelier_order(self):
        files = {"1-a.md": "# A\n\nDate: 03/04/2024", "2-b.md": "# B\n\nDate: 03/21/2024"}
        entry = read_files(files).entries[0]
        assert (entry.date, len(entry.warnings)) == (date(2024, 3, 4), 1)

    def test_the_file_name_settles_it(self):
        entry = with_header("Date: 03/04/2024", "2024-03-04-x.md")
        assert (entry.date, entry.warnings) == (date(2024, 3, 4), ())


class TestBodies:
    def test_only_what_an_export_says_again_is_left_out(self):
        entry = read_one("""\
            ---
            status: accepted
            consulted: Cy
            ---
            # 7. Use queues

            | Date | 2024-03-21 |
            |---|---|
            | Scope | Billing |

            # Odd section

            Text.

            Detail
            ------
            """)
        assert entry.body == (
            "```\nconsulted: Cy\n```\n\n| | |\n|---|---|\n| Scope | Billing |\n\n"
            "## Odd section\n\nText.\n\n### Detail"
        )

    def test_a_remark_on_the_status_stays(self):
        body = with_header("## Status\n\nAccepted for billing only").body
        assert body.startswith("## Notes on the status\n\nAccepted for billing only")

    def test_nul_is_taken_out(self):
        entry = read_one(f"# Use\0 queues{SECTIONS}")
        assert "\0" not in entry.title + entry.source + entry.body

    def test_restructured_text(self, tmp_path):
        (tmp_path / "private").write_text("Not for the log")
        text = f"""\
            7. Use queues
            #############

            :Status: Superseded by :doc:`0009-use-logs`
            :Date: 2024-03-21

            Context
            *******

            See `the guide`_ and ``code``.

            .. _the guide: https://example.org/guide
            .. include:: {tmp_path / "private"}
            .. mermaid::

               a --> b
            """
        entry = read_one(text, "0007-x.rst")
        assert (entry.title, entry.date, entry.superseded_by.number) == ("Use queues", DAY, 9)
        assert "## Context\n\nSee [the guide](https://example.org/guide) and `code`." in entry.body
        assert "a --> b" in entry.body
        assert "Not for the log" not in entry.body

    def test_asciidoc(self):
        text = """\
            = ADR 7: Use queues
            :revdate: 2024-03-21
            // Status: rejected

            |===
            |Status |Accepted
            |Scope
            |*Billing*
            |===

            == Alternatives

            . https://example.org[Kafka]
            ** Heavy
            . Cron

            [source,yaml]
            ----
            == a: b
            ----
            """
        entry = read_one(text, "0007-x.adoc")
        assert (entry.title, entry.status, entry.date) == ("Use queues", "accepted", DAY)
        assert entry.options == (Option("Kafka", text="Heavy"), Option("Cron"))
        assert "| Scope | **Billing** |" in entry.body
        assert "```yaml\n== a: b\n```" in entry.body


class TestOptions:
    def test_madr_gives_the_choice_and_the_arguments(self):
        entry = read_one("""\
            # Use queues

            ## Considered Options

            * Kafka – a log
            * [RabbitMQ](https://example.org)

            ## Decision Outcome

            Chosen option: "RabbitMQ", because we run it.

            ## Pros and Cons of the Options

            ### Kafka

            * Bad, because it is **heavy**
            """)
        assert entry.options == (
            Option("Kafka", text="a log\nBad, because it is heavy"),
            Option("RabbitMQ", is_chosen=True),
        )

    @pytest.mark.parametrize(
        "section",
        [
            "## Alternatives\n\n### Kafka\n\n- Heavy\n\n### Cron\n\n### Summary",
            "## Options considered\n\n**Kafka**\n\n- Heavy\n- Dear\n- New\n\n**Cron**\n\n- Slow",
            "## Alternatives\n\n| Option | Why not |\n|-|-|\n| Kafka | Heavy |\n| Cron | Slow |",
            "## 検討した選択肢\n\n1. **Kafka**: 重い\n2. Cron",
            "## 3. Рассмотренные варианты\n\n- Kafka\n- Cron",
        ],
    )
    def test_every_layout_gives_the_names(self, section):
        assert [option.name for option in with_header(section).options] == ["Kafka", "Cron"]

    @pytest.mark.parametrize(
        "section",
        ["## Alternatives\n\n- N/A", "## Alternatives\n\nWe saw none.", "## Build options\n\n- O2"],
    )
    def test_nothing_else_is_an_option(self, section):
        assert with_header(section).options == ()


class TestSkipping:
    @pytest.mark.parametrize(
        ("name", "text", "cause"),
        [
            (
                "template.md",
                f"# 1. Example\n\nStatus: draft\nDate: 2024-03-21{SECTIONS}",
                "template",
            ),
            ("0000-adr-template.md", f"# Name{SECTIONS}", "template"),
            ("new.md", f"# {{short title}}{SECTIONS}", "template"),
            ("README.md", "# Decisions\n\n- [1. A](0001-a.md)", "index"),
            ("CONTRIBUTING.md", "# How to help", "not a record"),
            ("guide/01-start.md", "# Start", "outside the folders"),
            ("0002-b.rst", ".. include:: ../b.rst", "only includes"),
        ],
    )
    def test_other_pages_are_skipped_with_a_cause(self, name, text, cause):
        result = read_files({name: text, "0001-use-a-template-engine.md": f"# A{SECTIONS}"})
        assert [entry.number for entry in result.entries] == [1]
        (skipped,) = result.skipped
        assert cause in skipped.cause
        assert not skipped.is_fault

    def test_a_record_may_have_a_folder_of_its_own(self):
        text = "# Lint\n\nStatus: draft\nDate: 2024-03-21"
        result = read_files({"lint/README.md": text, "lint/index.md": text})
        assert [entry.title for entry in result.entries] == ["Lint"]
        assert "copy" in result.skipped[0].cause

    @pytest.mark.parametrize("content", [b"", bytes(range(256)) * 4])
    def test_one_bad_file_costs_only_itself(self, content):
        result = read_files({"0001-a.md": content, "0002-b.md": "# B"})
        assert [entry.title for entry in result.entries] == ["B"]
        assert [(each.file, each.is_fault) for each in result.skipped] == [("0001-a.md", True)]

    def test_text_that_would_take_minutes_to_parse_is_a_fault(self):
        (skipped,) = read_files({"0001-a.rst": "a-" * 50_000}).skipped
        assert (skipped.is_fault, "too long" in skipped.cause) == (True, True)

    def test_a_failure_in_one_file_costs_only_that_file(self, monkeypatch):
        outcomes = iter([lambda: 1 / 0, tuple])
        monkeypatch.setattr(options, "of", lambda _: next(outcomes)())
        result = read_files({"0001-a.md": "# A", "0002-b.md": "# B"})
        assert [entry.title for entry in result.entries] == ["B"]
        assert result.skipped[0].is_fault


def test_json_has_the_documented_shape():
    assert reading.as_json(with_header("Status: accepted\nDate: 2024-03-21")) == {
        "file": "0007-use-queues.md",
        "number": 7,
        "title": "Use queues",
        "status": "accepted",
        "date": "2024-03-21",
        "superseded_by": None,
        "options": None,
        "warnings": [],
    }
