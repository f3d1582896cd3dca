"""A fault, a kill or a lost connection neither loses a pull request nor opens a second."""

from contextlib import suppress
from itertools import count

import pytest
from django.db import connection, transaction

from decisions.knowledge import inventories
from decisions.repositories import connections, sync
from decisions.repositories.outgoing import wording
from tests.support import approvals, forges
from tests.support.pull_requests import (
    THEIRS,
    comment,
    on_branch,
    ours,
    propose,
    withdraw,
    write_down,
)
from tests.support.repositories import connect, synced


def disconnect(cast, repository):
    connections.disconnect(actor=cast.admin, team_id=cast.team.pk, repository_id=repository.pk)
    assert not cast.team.repositories.exists()


def test_connecting_again_goes_on_with_the_same_pull_request(cast, forge, repository):
    proposal = propose(cast)
    disconnect(cast, synced(repository))
    approvals.sign(cast.stakeholder, proposal)
    synced(connect(cast, forge.url, token=forges.TOKEN))
    (pull,) = forge.pulls
    assert (ours(forge.bare), "Approved by Sam" in comment(pull)) == ([pull.branch], True)


def test_one_that_waited_in_a_disconnected_repository_goes_to_the_next(cast, bare, repository):
    proposal = propose(cast)
    disconnect(cast, synced(repository))
    following = connect(cast, bare.folder)
    approvals.sign(cast.stakeholder, proposal)
    synced(following)
    assert "\nAccepted\n" in on_branch(bare)


@pytest.mark.parametrize("is_known", [False, True])
def test_a_restored_backup_goes_on_with_the_same_pull_request(cast, forge, repository, is_known):
    decision = approvals.voted(cast, votes=())
    if is_known:
        first = propose(cast, decision)
        synced(repository)
        withdraw(cast, first)
    with transaction.atomic():
        approvals.propose(cast, decision, option=2, rationale="It is lost.")
        synced(repository)
        transaction.set_rollback(True)
    propose(cast, decision)
    synced(repository)
    (pull,) = forge.pulls
    assert (ours(forge.bare), "waits for Sam" in comment(pull)) == ([pull.branch], True)
    assert "It is lost." not in on_branch(forge.bare) and len(forge.bare.changed(pull.branch)) == 3


def test_a_fault_in_one_record_or_in_the_inventory_holds_up_no_other(cast, bare, monkeypatch):
    repository, worded = connect(cast, bare.folder), wording.commit_message
    broken, _ = write_down(cast, title="Use Pulsar"), write_down(cast)
    monkeypatch.setattr(wording, "commit_message", lambda e: {broken: 0}.get(e.record, worded)(e))
    monkeypatch.setattr(inventories, "is_current", None)
    sync.sync(repository.pk)
    repository.refresh_from_db()
    assert repository.error and "It replays." in on_branch(bare) and len(ours(bare)) == 1


def test_what_was_accepted_while_the_token_had_expired_goes_out_later(cast, forge, repository):
    forge.token = "another"
    approvals.sign(cast.stakeholder, propose(cast))
    sync.sync(repository.pk)
    repository.refresh_from_db()
    assert "expired" in repository.remedy
    forge.token = forges.TOKEN
    synced(repository)
    assert forge.status(forge.pulls[0]) == ("success", "Approved by Sam.")


class Killed(BaseException):
    """Nothing handles it, and nothing is saved on its way out."""


@pytest.mark.slow
def test_a_kill_at_any_request_leaves_one_branch_pull_request_and_comment(cast, forge, repository):
    """Each request of each step is cut before it takes effect, and each that writes also after."""
    repository.may_merge = True
    repository.save()
    proposal = propose(cast)
    walk(forge, repository, "open", "pending")
    withdraw(cast, proposal)
    walk(forge, repository, "closed", "failure")
    forge.bare.commit(THEIRS)
    approvals.sign(cast.stakeholder, propose(cast, proposal.decision))
    walk(forge, repository, "merged", "success")
    assert cast.team.records.count() == 3


def walk(forge, repository, state, check):
    """It leaves the step taken."""
    before = forge.saved()
    for number in count(1):
        for takes_effect in (False, True):
            forge.restore(before)
            with transaction.atomic():
                forge.fail_at = number, takes_effect
                with connection.execute_wrapper(dying_at(forge)), suppress(Killed):
                    sync.sync(repository.pk)
                is_cut, forge.fail_at = len(forge.requests) >= number, None
                is_write = is_cut and forge.requests[number - 1] in forge.writes
                synced(repository)
                (pull,) = forge.pulls
                assert (pull.state, forge.status(pull)[0]) == (state, check)
                assert (ours(forge.bare), len(pull.comments)) == ([pull.branch], 1)
                transaction.set_rollback(is_cut)
            if not is_cut:
                return
            if not is_write:
                break


def dying_at(forge):
    """The worker dies with the request, so it writes nothing more."""

    def execute(run, statement, *arguments):
        if len(forge.requests) >= forge.fail_at[0] and not statement.startswith("SELECT"):
            raise Killed
        return run(statement, *arguments)

    return execute
