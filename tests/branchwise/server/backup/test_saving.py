from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection, transaction
from django.db.migrations.loader import MigrationLoader

from branchwise.common import encryption
from branchwise.server.backup import archive, save, secret_key
from branchwise.server.folders import Folders
from tests.support.backups import manifest


@pytest.fixture
def folders(tmp_path):
    return Folders(tmp_path, tmp_path)


def test_a_write_in_the_middle_of_a_backup_goes_through_and_is_wholly_left_out(
    committed_cast, tmp_path, monkeypatch
):
    committed_cast.decision({"Kafka": 8})
    before = save.save(tmp_path / "before.zip")
    add_rows = archive.Writer.add_rows

    def meanwhile():
        committed_cast.decision({"SQS": 5})
        connection.close()

    def add_rows_and_write(writer, table, rows):
        if table == "decisions_decision":
            with ThreadPoolExecutor() as pool:
                pool.submit(meanwhile).result(60)
        return add_rows(writer, table, rows)

    monkeypatch.setattr(archive.Writer, "add_rows", add_rows_and_write)
    during = save.save(tmp_path / "during.zip")

    assert committed_cast.team.decisions.count() == 2
    assert [each.rows for each in during.tables] == [each.rows for each in before.tables]


def test_a_secret_key_that_opens_nothing_is_noticed(committed_cast, settings):
    committed_cast.team.webhooks.create(
        encrypted_url=encryption.encrypt("https://chat.example/hook")
    )
    assert not save.has_wrong_key()
    settings.SECRET_KEY = "one that was made just now"
    assert save.has_wrong_key()


def test_backups_before_migrations_are_kept_for_the_last_five_schemas(transactional_db, folders):
    folders.backups.mkdir()
    older = [f"before-migration-2020010{day}-000000-schema{day}.zip" for day in range(1, 8)]
    for name in [*older, "before-restore-20200101-000000.zip", ".branchwise-killed.partial"]:
        (folders.backups / name).touch()

    for _ in range(3):
        newest = save.save_before_migration(folders)

    kept = {newest.name, *older[-4:], "before-restore-20200101-000000.zip"}
    assert {each.name for each in folders.backups.iterdir()} == kept
    assert manifest(newest)["format"] == 1


@pytest.mark.parametrize("commits", [True, False])
def test_a_key_left_waiting_by_a_killed_restore_follows_the_database(
    db, folders, settings, commits
):
    settings.SECRET_KEY = old = folders.secret_key()
    with transaction.atomic():
        secret_key.stage(folders, "restored")
        transaction.set_rollback(not commits)
    assert folders.secret_key() == old

    secret_key.settle(folders)

    assert folders.secret_key() == settings.SECRET_KEY == ("restored" if commits else old)
    assert [each.name for each in folders.data.iterdir()] == ["secret-key"]


def test_the_key_of_an_embedded_database_outlasts_a_restore_to_an_outside_one(
    db, folders, settings, monkeypatch
):
    settings.SECRET_KEY = old = folders.secret_key()
    (folders.data / "postgres").mkdir()
    monkeypatch.setenv("DATABASE_URL", "postgres:///outside")
    secret_key.stage(folders, "restored")
    assert [each.read_text() for each in folders.backups.iterdir()] == [old]


def test_every_migration_can_run_inside_the_transaction_of_a_restore():
    assert all(each.atomic for each in MigrationLoader(None).disk_migrations.values())
