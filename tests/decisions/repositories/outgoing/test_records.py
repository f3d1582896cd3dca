"""A record's number, status and paths on their way into a repository."""

import pytest

from decisions.log import actions, past_decisions
from decisions.models import PullRequest
from tests.support import approvals
from tests.support.api_calls import Script
from tests.support.approvals import Answer
from tests.support.cast import browser_of
from tests.support.pull_requests import (
    FILES,
    FIRST,
    INDEX,
    THEIRS,
    comment,
    on_branch,
    ours,
    propose,
    write_down,
)
from tests.support.records import madr, nygard
from tests.support.repositories import connect, synced


def test_what_came_before_connecting_stays_out_until_it_is_answered_or_sent(cast, bare):
    proposal, record = propose(cast), write_down(cast)
    repository = synced(connect(cast, bare.folder))
    assert ours(bare) == []
    approvals.sign(cast.stakeholder, proposal, Answer.VETO)
    for _ in range(2):
        actions.send_to_repository(actor=cast.member, record_id=record.pk)
        synced(repository)
    assert len(ours(bare)) == 2 and "It replays." in on_branch(bare)


@pytest.mark.parametrize("is_signed", [False, True])
def test_our_number_moves_when_someone_takes_it_in_git(cast, forge, repository, is_signed):
    proposal = propose(cast)
    if is_signed:
        approvals.sign(cast.stakeholder, proposal)
    synced(repository)
    forge.bare.commit(THEIRS)
    synced(repository)
    if not is_signed:
        approvals.sign(cast.stakeholder, proposal)
        synced(repository)
    (pull,) = forge.pulls
    forge.merge(pull)
    synced(repository)
    numbers = cast.team.records.order_by("number").values_list("number", "origin")
    assert list(numbers) == [(1, "imported"), (2, "imported"), (3, "decided")]
    names = forge.bare.run("ls-tree", "--name-only", "main:docs/adr").split()
    assert [each[:4] for each in names] == ["0001", "0002", "0003", "0003", "READ"]
    assert forge.bare.read(INDEX).startswith(THEIRS[INDEX] + "* [3. ")
    assert pull.title.startswith("ADR 3:")


def test_two_proposals_keep_their_numbers_in_whatever_order_they_are_signed(cast, repository):
    first, second = propose(cast), propose(cast, question="Which cache?")
    synced(repository)
    assert write_down(cast).number == 4
    for each in (second, first):
        approvals.sign(cast.stakeholder, each)
    assert [each.record.number for each in (first, second)] == [2, 3]


def test_a_superseded_file_changes_only_in_its_status(cast, forge, repository):
    write_down(cast, supersedes=1)
    synced(repository)
    (pull,) = forge.pulls
    link = "Superseded by [2. Use Kafka](0002-use-kafka.md)"
    assert forge.bare.read(FIRST, pull.branch) == FILES[FIRST].replace("Accepted", link)
    assert "Supersedes [1. Use cron](0001-use-cron.md)" in on_branch(forge.bare)
    forge.merge(pull)
    synced(synced(repository))
    assert (len(forge.pulls), repository.conflicts.count()) == (1, 0)


def test_a_status_that_is_set_in_the_log_goes_out_until_it_is_set_back(cast, forge, repository):
    about = {"actor": cast.admin, "record_id": cast.team.records.get().pk}
    actions.set_status(status="deprecated", successor=None, why="", **about)
    synced(repository)
    assert on_branch(forge.bare) == FILES[FIRST].replace("Accepted", "Deprecated")
    actions.set_status(status="accepted", successor=None, why="", **about)
    synced(synced(repository))
    assert [each.state for each in forge.pulls] == ["closed"]


def test_an_agents_record_is_merged_only_once_a_person_confirms_it(cast, forge, repository):
    repository.may_merge = True
    repository.save()
    url = f"/teams/{cast.team.pk}/records"
    made = Script(cast.member).send(url, title="Use SQS", decision="It is cheap.")
    synced(repository)
    assert [each.state for each in forge.pulls] == ["open"]
    past_decisions.confirm(actor=cast.admin, record_id=made["id"])
    synced(repository)
    assert [each.state for each in forge.pulls] == ["merged"]


def test_paths_that_are_named_in_the_log_go_out_once(cast, bare):
    repository, written = connect(cast, bare.folder, may_merge=True), write_down(cast)
    synced(synced(repository))
    for each in cast.team.records.all():
        actions.set_governed_paths(actor=cast.member, record_id=each.pk, patterns=["src/**"])
    synced(synced(repository))
    line = "Governs: `src/**`\n\n"
    assert bare.read(FIRST) == FILES[FIRST].replace("\n\n", f"\n\n{line}", 1)
    assert line in bare.read("docs/adr/0002-use-kafka.md")
    assert [each.state for each in PullRequest.objects.all()] == ["merged"] * 3
    assert (repository.conflicts.count(), written.addenda.count()) == (0, 1)


def test_peoples_words_set_off_nothing_and_their_links_stay_here(cast, forge, repository):
    link = propose(cast, question="Which cache?").signers.get().issue_link("https://decide.example")
    write_down(
        cast, title=f"@all fixes #1\n/merge {link}", rationale=f"Sign at {link}", supersedes=1
    )
    synced(repository)
    pull = forge.pulls[-1]
    said = [pull.title, pull.body, comment(pull), forge.bare.run("log", pull.branch)]
    assert not any(each in text for text in said for each in ("@all", "#1", "\n/merge"))
    token = link.split("/")[-2]
    everything = "".join([*said, forge.bare.run("log", "--patch", pull.branch)])
    assert token not in everything.replace("\\", "").replace("\u200b", "")


@pytest.mark.parametrize("line", ["", "- Deciders: Bo\n- Tags: events\n"])
def test_an_edit_to_the_text_of_a_file_keeps_the_deciders_and_tags_of_the_log(
    cast, forge, repository, line
):
    record = write_down(cast, deciders=["Ada"])
    synced(repository)
    forge.merge(forge.pulls[0])
    synced(repository)
    path = record.git_files[0].path
    text = forge.bare.read(path).replace("\n\n", f"\n\n{line}\n", 1)
    forge.bare.commit({path: text})
    synced(repository)
    if line:
        about = {"actor": cast.admin, "record_id": record.pk}
        past_decisions.correct_deciders(**about, deciders=["Ada"])
        actions.file_under(**about, tags=[], decision_type="", owner=None)
    forge.bare.commit({path: text.replace("It replays.", "It replays a week.")})
    synced(repository)
    record.refresh_from_db()
    assert (record.deciders, record.tags) == (["Ada"], []) and "a week" in record.body


def test_a_record_whose_pull_request_was_closed_says_how_to_send_it(cast, forge, repository):
    record, reader = write_down(cast), browser_of(cast.viewer)
    assert "every 3s" in reader.get(record.get_absolute_url()).text
    synced(repository)
    assert "Reopen it there" not in reader.get(record.get_absolute_url()).text
    PullRequest.objects.update(state=PullRequest.State.CLOSED)
    assert "Reopen it there" in reader.get(record.get_absolute_url()).text


@pytest.mark.parametrize(
    ("replaces", "path"),
    [(False, "log/product/2024-05-06-use-kafka.md"), (True, "log/infra/0006-use-kafka.md")],
)
def test_a_new_record_goes_beside_those_that_it_follows(cast, bare, replaces, path):
    bare.commit(
        {
            "log/infra/0001-use-cron.md": nygard(1, "Use cron"),
            "log/infra/0002-use-nix.md": nygard(2, "Use Nix"),
            "log/product/2021-02-03-use-tabs.md": madr("Use tabs"),
            "log/old/2022-02-03-use-cvs.md": nygard(4, "Use CVS", "Rejected", "2022-02-03"),
        }
    )
    repository = connect(cast, bare.folder, folder="log")
    old = cast.team.records.get(title="Use cron")
    write_down(cast, supersedes=old.number if replaces else None)
    synced(repository)
    assert PullRequest.objects.get().path == path
