from datetime import date

import pytest

from branchwise.formats.adrs import reader
from tests.support.adrs import DAY, SECTIONS, read_files, read_one, with_header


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
            ("Status", "Godkjent", "Avslått", "Dato", "21. mars 2024"),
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


def test_json_has_the_documented_shape():
    assert reader.as_json(with_header("Status: accepted\nDate: 2024-03-21")) == {
        "file": "0007-use-queues.md",
        "number": 7,
        "title": "Use queues",
        "status": "accepted",
        "date": "2024-03-21",
        "superseded_by": None,
        "options": None,
        "warnings": [],
    }
