import pytest

from branchwise.common.errors import Refused
from decisions.log import actions, exporter, successors
from decisions.log import undo as log_undo
from decisions.models import Picture, Record, Term
from tests.support.cast import browser_of
from tests.support.records import accepted, imported, madr, nygard

CRON = {"0001-cron.md": nygard(1, "Use cron")}


def undo(cast, back=0):
    made = log_undo.imports(cast.team.pk)[back]
    return log_undo.undo(actor=cast.admin, team_id=cast.team.pk, import_id=made.pk)


def test_undoing_removes_what_was_added_and_restores_what_was_changed(cast):
    accepted(cast)
    imported(cast, {"0002-cron.md": nygard(2, "Use cron")})
    before = exporter.folder(cast.team)
    files = {
        "0002-cron.md": nygard(
            2, "Use crond", "Accepted\n\nSee [Queue](queue.md)", more="![](a.png)"
        ),
        "0003-at.md": nygard(3, "Use at", "Accepted\n\nSupersedes ADR-1"),
        "queue.md": madr("A queue"),
        "a.png": b"\x89PNG",
    }
    assert imported(cast, files)[0].status == "superseded"
    changed = exporter.folder(cast.team)

    assert str(undo(cast)) == "Removed: 2. Restored: 2."
    assert exporter.folder(cast.team) == before
    assert not Picture.objects.exists() and not Term.objects.filter(text="Lin", kind="person")
    imported(cast, files)
    assert exporter.folder(cast.team) == changed


def test_an_import_that_changes_nothing_leaves_nothing_to_undo(cast):
    for _ in range(2):
        imported(cast, CRON)
    assert cast.team.imports.count() == 1


def test_a_later_import_of_the_same_record_is_undone_first(cast):
    imported(cast, CRON)
    imported(cast, {"0001-cron.md": nygard(1, "Use cron", more="Still.")})
    with pytest.raises(Refused, match="Undo that first"):
        undo(cast, back=1)
    for _ in range(2):
        undo(cast)
    assert not Record.objects.exists()


def test_what_people_did_since_outlasts_the_undoing(cast):
    imported(cast, CRON)
    files = {f"000{n}-a.md": nygard(n, f"Step {n}") for n in (2, 3, 4)}
    cron, noted, revisited, _ = imported(
        cast, {"0001-cron.md": nygard(1, "Use cron", more="Still."), **files}
    )
    mine = {"actor": cast.member}
    actions.set_status(record_id=cron.pk, status="deprecated", successor=None, why="Old.", **mine)
    actions.add_addendum(record_id=noted.pk, text="It held.", **mine)
    successors.open_successor(record_id=revisited.pk, **mine)

    assert undo(cast).kept == [noted, revisited]
    cron.refresh_from_db()
    assert (cron.status, "Still" in cron.body, Record.objects.count()) == ("deprecated", False, 3)


def test_undoing_an_edit_gives_a_decided_record_its_text_back(cast):
    record = accepted(cast)
    files = exporter.folder(cast.team)
    files["docs/adr/0001-use-kafka.md"] += b"\nDublin goes first.\n"
    imported(cast, files)
    undo(cast)
    assert Record.objects.values_list("body", "is_edited").get() == (record.body, False)


def test_an_admin_removes_an_imported_record_but_not_one_that_was_made_here(cast):
    (cron,) = imported(cast, CRON)
    ours, ada = accepted(cast), browser_of(cast.admin)
    replies = [ada.post(f"/records/{each.pk}/remove/") for each in (cron, ours)]
    assert "Only an imported record" in replies[1].text
    assert Record.objects.get() == ours
