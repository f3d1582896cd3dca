"""Which record a file belongs to, and which of the two is the newer."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from decisions.approval import outcomes
from decisions.domain.meetings import MeetingOutcome
from decisions.log import actions, exporter, importer
from decisions.log.matcher import Choices
from decisions.models import ImportChange, Original, Record
from decisions.review import meetings
from tests.support.api_calls import written_down
from tests.support.approvals import voted
from tests.support.cast import browser_of
from tests.support.records import accepted, found, imported, nygard, read

BILLING = "Invoices must add up to the cent, so we need transactions across several tables."
MAPS = "Couriers look for the nearest depot, and one index answers that without a second store."
LONG = f"{BILLING} {MAPS}"
NAME = "0002-database.md"


def undated(title, text=BILLING):
    return (
        f"# {title}\n\n## Status\n\nAccepted\n\n## Context\n\n{text}\n\n## Decision\n\nSo be it.\n"
    )


def fates(cast, files):
    return [each.fate for each in importer.plan(cast.team.pk, read(files))]


def edited(files, old, new):
    assert any(old.encode() in each for each in files.values())
    return {name: each.replace(old.encode(), new.encode()) for name, each in files.items()}


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ({NAME: undated("Use Postgress")}, {NAME: undated("Use PostgreSQL")}),
        ({"store.md": undated("Database")}, {"store.md": undated("Use PostgreSQL")}),
        ({NAME: undated("Database", LONG)}, {"0002-pg.md": undated("Use PostgreSQL", LONG)}),
        (
            {"a.md": undated("Use PostgreSQL", LONG)},
            {"b.md": undated("Use PostgreSQL", LONG + "!")},
        ),
    ],
)
def test_a_corrected_title_or_name_is_the_same_record(cast, before, after):
    (record,) = imported(cast, before)
    assert [(each.pk, each.title) for each in imported(cast, after)] == [
        (record.pk, "Use PostgreSQL")
    ]


@pytest.mark.parametrize("status", ["Accepted", "Proposed"])
@pytest.mark.parametrize("title", ["Database", "Use MongoDB"])
def test_another_services_file_of_the_same_name_and_date_is_another_record(cast, title, status):
    billing = {NAME: nygard(2, "Database", status, text=BILLING)}
    maps = {NAME: nygard(2, title, status, text=MAPS)}
    for files in (billing, maps, billing, maps):
        records = imported(cast, files)
    assert [(e.number, BILLING in e.body, MAPS in e.body) for e in records] == [
        (2, True, False),
        (3, False, True),
    ]


def test_what_a_template_says_in_every_file_makes_no_two_records_alike(cast):
    imported(cast, {NAME: nygard(2, "Database", text="Sums matter.", more=LONG)})
    maps = {
        NAME: nygard(2, "Database", text="Depots are near.", more=LONG),
        "0003-tiles.md": nygard(3, "Tiles", more=LONG),
    }
    assert fates(cast, maps) == ["new", "new"]


def test_a_file_among_known_neighbours_may_be_rewritten_whole(cast):
    others = {f"000{n}-a.md": nygard(n, f"Step {n}") for n in (3, 4)}
    imported(cast, {NAME: undated("Database"), **others})
    assert fates(cast, {NAME: undated("Database", MAPS), **others})[0] == "changed"


def test_the_preview_names_what_an_update_replaces_and_shows_the_difference(cast):
    imported(cast, {f"billing/{NAME}": nygard(2, "Database", text=LONG)})
    upload = SimpleUploadedFile(NAME, nygard(2, "Databases", text=f"{LONG} <b>Too").encode())
    max_ = browser_of(cast.member)
    url = max_.post(f"/teams/{cast.team.pk}/log/import/", {"files": upload})["HX-Redirect"]
    page = max_.get(url).text
    for said in (">2. Database</a>", f"billing/{NAME}", "Database</del>", "&lt;b&gt;Too</ins>"):
        assert said in page

    max_.post(url, {"as_new": NAME})
    assert sorted(Record.objects.values_list("title", flat=True)) == ["Database", "Databases"]


def test_a_person_can_say_that_a_namesake_is_a_new_version(cast):
    imported(cast, {NAME: undated("Database")})
    reading, choices = read({NAME: undated("Maps", MAPS)}), Choices(preferred=frozenset([NAME]))
    importer.store(actor=cast.admin, team_id=cast.team.pk, reading=reading, choices=choices)
    assert Record.objects.get().title == "Maps"


@pytest.mark.parametrize("is_from_the_release", [False, True])
def test_an_older_export_does_not_undo_a_newer_edit(cast, is_from_the_release):
    imported(cast, {NAME: nygard(2, "Database", "Proposed", text=LONG)})
    older = exporter.folder(cast.team)
    imported(cast, {NAME: nygard(2, "The database", text=f"{LONG} It held.")})
    if is_from_the_release:
        ImportChange.objects.all().delete()
        Original.objects.update(made_by=None)
    assert fates(cast, older) == ["older"]
    (record,) = imported(cast, older)
    assert (record.title, record.status, "held" in record.body) == (
        "The database",
        "accepted",
        True,
    )


def test_an_edit_to_an_older_export_is_left_out_and_does_not_undo_a_newer_one(cast):
    imported(cast, {NAME: nygard(2, "Database", text=LONG)})
    older = edited(exporter.folder(cast.team), "It is done.", "It is over.")
    imported(cast, {NAME: nygard(2, "Database", text=f"{LONG} It held.")})
    assert fates(cast, older) == ["conflicting"]
    assert "held" in imported(cast, older)[0].body


def test_an_older_export_does_not_bring_back_a_tag_or_a_successor(cast):
    old, _ = imported(cast, {NAME: undated("Database"), "0003-b.md": undated("Maps", MAPS)})
    ids = {"actor": cast.admin, "record_id": old.pk}
    browser_of(cast.admin).post(f"/records/{old.pk}/filing/", {"tags": "legacy"})
    actions.set_status(status="superseded", successor=3, why="Gone.", **ids)
    older = exporter.folder(cast.team)
    browser_of(cast.admin).post(f"/records/{old.pk}/filing/", {"tags": "core"})
    actions.set_status(status="accepted", successor=None, why="Back.", **ids)
    old, _ = imported(cast, older)
    assert (old.status, old.successor, old.tags) == ("accepted", None, ["core"])


def test_a_reverted_file_reverts_its_record(cast):
    for text in (LONG, f"{LONG} It held.", LONG, f"{LONG} It held."):
        (record,) = imported(cast, {NAME: undated("Database", text)})
        assert f"{text}\n" in record.body


def test_a_change_of_indentation_is_an_edit(cast):
    for indent in ("", "  "):
        (record,) = imported(cast, {NAME: undated("Pools", f"```\npool:\n{indent}size: 5\n```")})
    assert "\n  size" in record.body


def test_an_edit_to_a_past_decisions_export_is_imported(cast):
    record = written_down(cast)
    files = edited(exporter.folder(cast.team), "We know it.", "We know it, and run it.")
    assert imported(cast, files) == [record] and found(cast, "run") == [1]
    assert exporter.folder(cast.team) == files


def test_an_edit_to_a_decided_record_is_imported_beside_the_text_that_was_signed(cast):
    record = accepted(cast)
    actions.add_addendum(actor=cast.member, record_id=record.pk, text="It has been quiet.")
    files = exporter.folder(cast.team)
    files["docs/adr/0001-use-kafka.md"] += b"\n## Rollout\n\nDublin goes first.\n"
    (after,) = imported(cast, files)
    assert after.body == f"{record.body}\n\n## Rollout\n\nDublin goes first."
    text = exporter.folder(cast.team)["docs/adr/0001-use-kafka.md"].decode()
    assert [text.count(each) for each in ("Dublin", "## Tree", "quiet", "was edited")] == [1] * 4

    reader = browser_of(cast.viewer)
    signed = reader.get(record.get_absolute_url()).text
    assert "Dublin" not in signed and f'href="/records/{record.pk}/"' in signed
    assert "Dublin" in reader.get(f"/records/{record.pk}/").text
    assert fates(cast, files) == ["known"]


def test_a_file_cannot_accept_a_decision_or_change_who_took_it(cast):
    ids = {"actor": cast.admin, "decision_id": voted(cast).pk}
    meetings.start(**ids)
    outcomes.conclude(outcome=MeetingOutcome.REJECT, note="Not now.", **ids)
    before = Record.objects.get()
    files = edited(
        edited(exporter.folder(cast.team), ": rejected", ": accepted"),
        "\nRejected\n",
        "\nAccepted\n",
    )
    (after,) = imported(cast, edited(files, "- Date: ", "- Deciders: Eve\n- Date: "))
    assert (after.status, after.deciders) == ("rejected", before.deciders)
    assert "It stays rejected" in after.originals.get().warnings[0]


def test_the_export_of_a_rejection_does_not_return_to_the_decision_once_it_is_reopened(cast):
    ids = {"actor": cast.admin, "decision_id": voted(cast).pk}
    meetings.start(**ids)
    outcomes.conclude(outcome=MeetingOutcome.REJECT, note="Polling will do.", **ids)
    older = exporter.folder(cast.team)
    outcomes.reopen(**ids)
    assert [(e.status, "Polling" in e.body) for e in imported(cast, older)] == [("draft", False)]


def test_an_export_and_its_original_that_were_both_edited_do_not_overwrite_each_other(cast):
    imported(cast, {"docs/adr/002-db.md": undated("Database")})
    files = edited(exporter.folder(cast.team), "So be it.", "So it is.")
    files["docs/adr/002-db.md"] = undated("Database", f"{BILLING} It held.")
    assert fates(cast, files) == ["conflicting", "changed"]


def test_a_stale_preview_replaces_nothing_that_it_did_not_show(cast):
    upload = SimpleUploadedFile(NAME, nygard(2, "Database", text=LONG).encode())
    max_ = browser_of(cast.member)
    url = max_.post(f"/teams/{cast.team.pk}/log/import/", {"files": upload})["HX-Redirect"]
    shown = max_.get(url).context["shown"]
    imported(cast, {NAME: nygard(2, "Database", text=f"{LONG} It held.")})

    assert max_.post(url, {"shown": shown})["HX-Redirect"] == url
    assert "It held." in Record.objects.get().body
    max_.post(url, {"shown": max_.get(url).context["shown"]})
    assert "It held." not in Record.objects.get().body
