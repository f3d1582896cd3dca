"""What the first release left in a log: misread files, answered triggers and indexed pictures."""

from dataclasses import replace
from datetime import timedelta
from decimal import Decimal
from importlib import import_module

import pytest
from django.apps import apps
from django.utils import timezone

from branchwise.formats.adrs import pictures
from decisions.log import actions, folders, importer, index, triggers, undo
from decisions.models import Import, Original, Record, Term
from tests.support.records import LATENCY, found, imported, madr, nygard, read

MIGRATION = import_module("decisions.migrations.0007_reindex_imported_files")
FILES = {
    "0001-use-cron.md": nygard(1, "Use cron", "Superseded by [3](0003-use-timers.md)"),
    "0002-a-queue.md": madr("A queue"),
    "0003-use-timers.md": nygard(3, "Use timers"),
}


@pytest.fixture
def old(cast):
    """The records, as if they had come before imports could be undone."""
    records = imported(cast, FILES)
    Original.objects.update(made_by=None)
    Import.objects.all().delete()
    return records


def misread(record, **fields):
    Record.objects.filter(pk=record.pk).update(**fields)


def facts():
    fields = ("title", "status", "successor", "recorded_on", "deciders", "tags", "options")
    return list(Record.objects.order_by("number").values(*fields))


def fates(cast):
    return [each.fate for each in importer.plan(cast.team.pk, read(FILES))]


def test_files_that_were_read_rightly_are_already_here(cast, old):
    assert fates(cast) == ["known"] * 3


@pytest.mark.parametrize("fields", [{"title": "Abstract"}, {"recorded_on": None}, {"options": []}])
def test_importing_again_corrects_a_misreading_once(cast, old, fields):
    right = facts()
    misread(old[1], **fields)
    assert fates(cast) == ["known", "changed", "known"]
    imported(cast, FILES)
    assert (facts(), fates(cast)) == (right, ["known"] * 3)


@pytest.mark.parametrize(("record", "successor"), [(1, 2), (0, 1)])
def test_importing_again_corrects_a_successor_and_can_be_undone(cast, old, record, successor):
    right = facts()
    misread(old[record], status="superseded", successor=old[successor])
    wrong = facts()
    imported(cast, FILES)
    assert facts() == right
    undo.undo(actor=cast.admin, team_id=cast.team.pk, import_id=Import.objects.get().pk)
    assert facts() == wrong


def test_a_correction_keeps_what_people_have_set(cast, old):
    ids = {"actor": cast.member, "record_id": old[1].pk}
    actions.set_status(status="superseded", successor=3, why="", **ids)
    actions.file_under(tags=["queues"], decision_type="", owner=None, **ids)
    right = facts()
    misread(old[1], title="Abstract")
    imported(cast, FILES)
    assert facts() == right


def test_an_export_spares_the_file_that_would_correct_its_record(cast, old, tmp_path):
    misread(old[2], status="superseded")
    file = tmp_path / "docs/adr/0003-use-timers.md"
    file.parent.mkdir(parents=True)
    file.write_text(FILES[file.name])
    assert folders.export(cast.team, tmp_path).spared == [f"docs/adr/{file.name}"]


def test_a_reading_from_before_an_old_answer_fires_nothing(cast, old):
    ids = {"actor": cast.member, "record_id": old[2].pk}
    trigger = triggers.add(terms=replace(LATENCY, window_days=0), site_url="http://here", **ids)
    ids["trigger_id"] = trigger.pk
    triggers.add_reading(value=Decimal(900), taken_on=None, **ids)
    triggers.stand_by(why="A one-off.", **ids)
    old[2].triggers.update(answered_on=None)

    MIGRATION.date_answers(apps, None)
    today = timezone.localdate()
    late = triggers.add_reading(value=Decimal(900), taken_on=today - timedelta(days=1), **ids)
    assert (late.answered_on, late.fired_on) == (today, None)


def test_the_upgrade_takes_inline_pictures_out_of_the_index(cast, old, monkeypatch):
    old[0].body += "\n![Flow](data:image/png;base64,AAAA/zebra+AAAA)"
    with monkeypatch.context() as patch:
        patch.setattr(pictures, "without_inline", str)
        index.save(old[0])
    assert found(cast, "zebra") == [1]

    MIGRATION.unindex_pictures(apps, None)
    assert (found(cast, "zebra"), found(cast, "flow"), found(cast, "biling")) == ([], [1], [2])
    assert not Term.objects.filter(text="zebra")
