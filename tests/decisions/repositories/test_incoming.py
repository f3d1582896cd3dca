"""What people do to files in git comes into the log."""

import shutil

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from branchwise.common import locks
from branchwise.common.errors import Refused
from branchwise.formats.adrs import loader, writer
from decisions.log import actions, exporter, importer, known_files, undo
from decisions.log.matcher import Choices
from decisions.models import FileConflict, Record
from decisions.repositories import conflicts, connections, sync
from tests.support import approvals
from tests.support.cast import browser_of
from tests.support.forges import Bare, git
from tests.support.records import accepted, found, imported, nygard, read
from tests.support.repositories import connect, synced

QUEUE, CACHE = "docs/adr/0001-use-a-queue.md", "docs/adr/0002-cache-prices.md"
WHY = (
    "Orders arrive in bursts, and billing cannot take more than fifty of them in a second. "
    "During the spring sale it fell over twice, and we lost an hour of payments each time."
)
FILES = {
    QUEUE: nygard(1, "Use a queue", text=WHY),
    CACHE: nygard(2, "Cache prices", text="Each page asks for forty prices, and waits for all."),
    "src/main.py": "print()",
}


@pytest.fixture
def bare(tmp_path):
    made = Bare(tmp_path / "shop.git")
    made.commit(FILES)
    return made


@pytest.fixture
def repository(cast, bare):
    return connect(cast, bare.folder)


def log(cast):
    return list(cast.team.records.order_by("number").values_list("number", "title"))


def record(cast, number=1):
    return cast.team.records.get(number=number)


def files(record):
    return [(each.path, each.is_deleted) for each in record.known_files.exclude(repository=None)]


def test_connecting_reads_the_folder_and_changes_nothing_there(cast, bare):
    before = bare.heads()
    repository = connect(cast, bare.folder)
    assert (repository.folder, repository.branch) == ("docs/adr", "main")
    assert log(cast) == [(1, "Use a queue"), (2, "Cache prices")]
    assert files(record(cast)) == [(QUEUE, False)]
    assert bare.heads() == before


def test_a_sync_with_nothing_new_writes_nothing_even_with_the_clone_gone(repository, settings):
    synced(repository)
    shutil.rmtree(settings.CLONE_FOLDER)
    with CaptureQueriesContext(connection) as queries:
        sync.sync(repository.pk)
    assert not [e for e in queries if e["sql"].startswith(("INSERT", "UPDATE", "DELETE"))]


def test_the_scheduler_leaves_a_repository_that_is_being_synced(cast, bare, repository):
    bare.commit({"docs/adr/0003-x.md": nygard(3, "X")})
    with locks.across_transactions(f"sync of repository {repository.pk}", wait=True):
        sync.sync_each([repository.pk])
        assert len(log(cast)) == 2
    sync.sync_each([repository.pk])
    assert len(log(cast)) == 3


@pytest.mark.parametrize("by", ["upload", "command"])
def test_a_folder_that_was_imported_earlier_gives_no_duplicates(cast, bare, tmp_path, by):
    if by == "upload":
        imported(cast, {path.rpartition("/")[2]: FILES[path] for path in (QUEUE, CACHE)})
    else:
        git(tmp_path, "clone", "-q", bare.folder, "checkout")
        folder = tmp_path / "checkout/docs/adr"
        reading, address = loader.from_path(folder), known_files.address_of(folder)
        importer.store(actor=None, team_id=cast.team.pk, reading=reading, address=address)
    bare.commit({QUEUE: FILES[QUEUE] + "\nIt is run by billing.\n"})
    connect(cast, bare.folder)
    assert len(log(cast)) == 2
    assert "run by billing" in record(cast).body
    assert files(record(cast, 2)) == [(CACHE, False)]


def test_a_file_rewritten_whole_is_still_its_record(cast, bare, repository):
    bare.commit({QUEUE: nygard(1, "Call billing directly", "Deprecated", text="It got fast.")})
    synced(repository)
    assert log(cast) == [(1, "Call billing directly"), (2, "Cache prices")]
    assert record(cast).status == "deprecated"


def test_a_file_renamed_renumbered_and_edited_takes_its_record_along(cast, bare, repository):
    was, moved = record(cast), "docs/adr/0007-queue-orders.md"
    bare.commit({QUEUE: None, moved: nygard(7, "Queue orders", text=f"{WHY} Not now.")})
    synced(repository)
    assert log(cast) == [(2, "Cache prices"), (7, "Queue orders")]
    assert (record(cast, 7), files(was)) == (was, [(moved, False)])


def test_a_stub_that_comes_as_another_goes_is_no_rename(cast, bare, repository):
    bare.commit({"docs/adr/0003-x.md": nygard(3, "X")})
    synced(repository)
    bare.commit({"docs/adr/0003-x.md": None, "docs/adr/0004-y.md": nygard(4, "Y")})
    synced(repository)
    assert log(cast)[2:] == [(3, "X"), (4, "Y")]


def test_a_moved_folder_is_followed(cast, bare, repository):
    moved = {path.replace("docs/adr", "decisions"): FILES[path] for path in (QUEUE, CACHE)}
    bare.commit({QUEUE: None, CACHE: None} | moved)
    assert synced(repository).folder == "decisions"
    assert files(record(cast)) == [("decisions/0001-use-a-queue.md", False)]


def test_a_deleted_file_loses_no_record_and_can_come_back(cast, bare, repository):
    bare.commit({QUEUE: None})
    synced(repository)
    assert files(record(cast)) == [(QUEUE, True)]
    bare.commit({QUEUE: FILES[QUEUE]})
    synced(repository)
    assert (len(log(cast)), files(record(cast))) == (2, [(QUEUE, False)])


def test_a_copy_that_is_later_rewritten_becomes_a_record_of_its_own(cast, bare, repository):
    copy = "docs/adr/0000-draft.md"
    bare.commit({copy: FILES[QUEUE]})
    synced(repository)
    bare.commit({copy: nygard(0, "Shard orders", text="One table is too large.")})
    synced(repository)
    assert log(cast) == [(0, "Shard orders"), (1, "Use a queue"), (2, "Cache prices")]


def test_a_forced_push_is_read_as_any_change(cast, bare, repository):
    first = bare.heads()["main"]
    bare.commit({QUEUE: FILES[QUEUE] + "\nA slip.\n", "docs/adr/0003-x.md": nygard(3, "X")})
    synced(repository)
    bare.run("update-ref", "refs/heads/main", first)
    synced(repository)
    assert "A slip" not in record(cast).body
    assert files(record(cast, 3)) == [("docs/adr/0003-x.md", True)]


def test_two_repositories_that_decide_alike_keep_their_own_records(cast, repository, tmp_path):
    other = Bare(tmp_path / "billing.git")
    other.commit({QUEUE: nygard(1, "Use a queue", day="2022-02-02", text=WHY)})
    connect(cast, other.folder)
    assert log(cast) == [(1, "Use a queue"), (2, "Cache prices"), (3, "Use a queue")]
    assert (record(cast).recorded_on.year, record(cast, 3).aliases) == (2020, ["0001-use-a-queue"])


def test_links_submodules_and_huge_files_are_named_and_not_read(cast, bare, repository, tmp_path):
    (tmp_path / "secret.md").write_text(nygard(9, "Secret"))
    target = str(tmp_path / "secret.md")
    script = (
        "commit refs/heads/main\ncommitter Lin <l@example.com> now\ndata 0\n"
        "from refs/heads/main^0\n"
        f"M 120000 inline docs/adr/0003-link.md\ndata {len(target)}\n{target}\n"
        f"M 160000 {'a' * 40} docs/adr/shared\n"
    )
    git(bare.folder, "fast-import", "--quiet", "--date-format=now", stdin=script.encode())
    odd = "docs/adr/0005-cafe\u0301 #1 100%.md"
    shown = nygard(5, "Café", text=f"![](../../../secret.png) ![]({target[:-2]}png)")
    bare.commit({"docs/adr/0004-huge.md": nygard(4, "Huge") + "x" * 2_000_000, odd: shown})
    unread = dict(synced(repository).unread)
    assert list(unread) == ["docs/adr/0003-link.md", "docs/adr/0004-huge.md"]
    assert [number for number, _ in log(cast)] == [1, 2, 5]
    assert (files(record(cast, 5)), record(cast, 5).pictures) == ([(odd, False)], {})


def test_an_empty_repository_is_read_once_it_is_pushed_to(cast, tmp_path):
    bare = Bare(tmp_path / "new.git")
    repository = synced(connect(cast, bare.folder, folder="docs/adr"))
    bare.commit(FILES)
    synced(repository)
    assert len(log(cast)) == 2


def test_a_branch_that_is_gone_is_an_error_with_a_remedy(cast, bare, repository):
    bare.run("update-ref", "-d", "refs/heads/main")
    sync.sync(repository.pk)
    repository.refresh_from_db()
    assert repository.error == "It has no branch main."
    assert repository.remedy and files(record(cast)) == [(QUEUE, False)]


def test_disconnecting_keeps_the_records_and_connecting_again_finds_them(cast, bare, repository):
    connections.disconnect(actor=cast.admin, team_id=cast.team.pk, repository_id=repository.pk)
    assert (len(log(cast)), files(record(cast))) == (2, [])
    bare.commit({QUEUE: nygard(1, "Call billing directly", text="It got fast.")})
    connect(cast, bare.folder.rename(bare.folder.with_suffix("")))
    assert log(cast) == [(1, "Call billing directly"), (2, "Cache prices")]


def test_a_record_that_the_next_sync_would_bring_back_is_not_removed(cast, repository):
    with pytest.raises(Refused, match="Delete it there first"):
        undo.remove(actor=cast.admin, record_id=record(cast).pk)


# Signed records.

SIGNED = "docs/adr/0001-which-queue.md"


@pytest.fixture
def signed(cast, tmp_path):
    made = accepted(cast)
    bare, text = Bare(tmp_path / "signed.git"), writer.markdown(exporter.page(made))
    bare.commit({SIGNED: text})
    return made, bare, text, connect(cast, bare.folder)


def test_each_change_to_a_signed_record_is_an_amendment_beside_the_signed_text(cast, signed):
    was, bare, text, repository = signed
    bare.commit({SIGNED: f"{text}\nOnly in Zanzibar.\n"})
    bare.commit({SIGNED: f"{text}\nOnly in ``` Zanzibar.\n"})
    synced(repository)
    now = cast.team.records.get()
    first, second = now.addenda.all()
    assert (now.body, now.title, now.is_edited) == (was.body, was.title, False)
    assert (first.by, first.diff.splitlines()[-1]) == ("Lin", "+Only in Zanzibar.")
    assert bare.heads()["main"][:7] in second.text
    assert "  -Only in Zanzibar.\n  +Only in ``` Zanzibar.\n  ````" in exporter.page(now).body
    page = browser_of(cast.viewer).get(now.get_absolute_url()).text
    assert '"added">+Only in ``` Zanzibar.' in page
    assert found(cast, "Zanzibar") == [1]


def test_a_record_that_went_out_comes_back_as_itself(cast, bare, repository):
    made = accepted(cast)
    row = synced(repository).pull_requests.get()
    bare.merge(row.branch, squash=True)
    synced(repository)
    assert (len(log(cast)), files(made), made.addenda.count()) == (3, [(row.path, False)], 0)
    bare.commit({row.path: bare.read(row.path) + "\nOnly in Zanzibar.\n"})
    synced(repository)
    assert made.addenda.get().diff.endswith("\n+\n+Only in Zanzibar.")
    assert record(cast, 3).body == made.body


def test_a_signed_record_that_is_only_renamed_has_no_amendment(cast, signed):
    was, bare, text, repository = signed
    bare.commit({SIGNED: None, "docs/adr/0001-queues.md": text})
    synced(repository)
    assert (files(was), was.addenda.count()) == ([("docs/adr/0001-queues.md", False)], 0)


@pytest.mark.parametrize(("said", "status"), [("deprecated",) * 2, ("rejected", "accepted")])
def test_a_file_gives_a_signed_record_only_a_status_that_a_person_could(cast, signed, said, status):
    _, bare, text, repository = signed
    bare.commit({SIGNED: text.replace("accepted", said).replace("Accepted", said.title())})
    synced(repository)
    assert cast.team.records.get().status == status


# Both sides.


def mark(cast, status):
    about = {"actor": cast.admin, "record_id": record(cast).pk}
    actions.set_status(**about, status=status, successor=None, why="")


def choose(cast, takes_file):
    conflict = FileConflict.objects.get()
    about = {"record_id": conflict.record_id, "conflict_id": conflict.pk}
    seen = conflicts.sides(conflict).digest
    conflicts.choose(actor=cast.member, takes_file=takes_file, seen=seen, **about)


def test_changes_to_different_things_are_both_kept(cast, bare, repository):
    mark(cast, "proposed")
    bare.commit({QUEUE: FILES[QUEUE] + "\nMore.\n"})
    synced(repository)
    assert (record(cast).status, record(cast).body[-5:]) == ("proposed", "More.")
    assert not FileConflict.objects.exists()


@pytest.mark.parametrize(("takes_file", "status"), [(True, "rejected"), (False, "deprecated")])
def test_a_person_chooses_between_two_statuses(cast, bare, repository, takes_file, status):
    mark(cast, "deprecated")
    bare.commit({QUEUE: nygard(1, "Use a queue", "Rejected", text=WHY)})
    synced(repository)
    assert record(cast).status == "deprecated"
    assert "two versions" in browser_of(cast.admin).get(f"/teams/{cast.team.pk}/").text
    choose(cast, takes_file)
    bare.commit({CACHE: FILES[CACHE] + "\nMore.\n"})
    synced(repository)
    assert (record(cast).status, FileConflict.objects.count()) == (status, 0)


@pytest.mark.parametrize(("takes_file", "ending"), [(True, "git, twice."), (False, "an upload.")])
def test_a_person_chooses_between_two_texts(cast, bare, repository, takes_file, ending):
    upload = read({"0001-use-a-queue.md": FILES[QUEUE] + "\nBy an upload.\n"})
    importer.store(actor=cast.admin, team_id=cast.team.pk, reading=upload, choices=Choices())
    for said in ("By git.", "By git, twice."):
        bare.commit({QUEUE: f"{FILES[QUEUE]}\n{said}\n"})
        synced(repository)
    assert record(cast).body.endswith("an upload.")
    choose(cast, takes_file)
    bare.commit({CACHE: FILES[CACHE] + "\nMore.\n"})
    synced(repository)
    assert record(cast).body.endswith(ending)
    assert (Record.objects.count(), FileConflict.objects.count()) == (2, 0)


@pytest.mark.parametrize("is_signed", [False, True])
def test_our_file_is_still_ours_when_a_person_renumbers_it_and_merges(
    cast, bare, repository, is_signed
):
    proposal = approvals.proposed(cast)
    if is_signed:
        approvals.sign(cast.stakeholder, proposal)
    row = synced(repository).pull_requests.get()
    taken, moved = row.record_number, row.record_number + 1
    bare.commit({f"docs/adr/{taken:04}-use-tabs.md": nygard(taken, "Use tabs")})
    path = row.path.replace(f"{taken:04}", f"{moved:04}")
    text = bare.read(row.path, row.branch).replace(f"# {taken}.", f"# {moved}.")
    bare.commit({row.path: None, path: text}, row.branch)
    bare.merge(row.branch, squash=is_signed)
    synced(synced(repository))
    ours = Record.objects.get(decision=proposal.decision)
    assert (ours.number, ours.status) == (moved, "accepted" if is_signed else "proposed")
    assert (Record.objects.count(), record(cast, taken).title) == (moved, "Use tabs")
    assert [each.state for each in repository.pull_requests.all()] == ["merged"]


def test_a_choice_between_sides_that_have_moved_on_is_refused(cast, bare, repository):
    mark(cast, "deprecated")
    bare.commit({QUEUE: nygard(1, "Use a queue", "Rejected", text=WHY)})
    conflict = synced(repository).conflicts.get()
    about = {"record_id": conflict.record_id, "conflict_id": conflict.pk, "takes_file": True}
    seen = conflicts.sides(conflict).digest
    mark(cast, "proposed")
    with pytest.raises(Refused, match="changed again"):
        conflicts.choose(actor=cast.member, seen=seen, **about)
