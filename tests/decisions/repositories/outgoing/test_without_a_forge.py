"""With no forge, a record goes out on a branch."""

import pytest

from decisions.models import PullRequest, Record
from tests.support import approvals
from tests.support.pull_requests import INDEX, ours, propose, withdraw, write_down
from tests.support.records import nygard
from tests.support.repositories import connect, synced


def test_with_no_forge_a_new_record_is_pushed_to_a_branch(cast, bare):
    repository, main = connect(cast, bare.folder), bare.heads()["main"]
    write_down(cast)
    synced(synced(repository))
    (branch,) = ours(bare)
    assert (bare.changed(branch), bare.heads()["main"]) == (
        ["docs/adr/0002-use-kafka.md", INDEX],
        main,
    )
    bare.merge(branch, squash=True)
    bare.run("branch", "-D", branch)
    synced(synced(repository))
    assert (ours(bare), cast.team.records.count()) == ([], 2)


def test_with_no_forge_withdrawing_deletes_the_branch_unless_a_person_added_to_it(cast, bare):
    repository, proposal = connect(cast, bare.folder), propose(cast)
    synced(repository)
    withdraw(cast, proposal)
    synced(repository)
    assert ours(bare) == []
    again = propose(cast, proposal.decision)
    synced(repository)
    (branch,) = ours(bare)
    bare.commit({"notes.md": "Mine"}, branch)
    withdraw(cast, again)
    synced(repository)
    assert ours(bare) == [branch]


@pytest.mark.parametrize("is_by_hand", [False, True])
def test_a_withdrawn_proposal_does_not_claim_the_next_file_of_its_name(cast, bare, is_by_hand):
    repository, first = connect(cast, bare.folder), propose(cast)
    synced(repository)
    withdraw(cast, first)
    synced(repository)
    path = PullRequest.objects.get().path
    if is_by_hand:
        bare.commit({path: nygard(2, "Something else")})
    else:
        approvals.sign(cast.stakeholder, propose(cast))
        synced(repository)
        assert PullRequest.objects.last().path == path
        bare.merge(PullRequest.objects.last().branch)
    synced(synced(repository))
    assert [each.status for each in cast.team.records.all()] == ["accepted"] * 2
    assert not Record.objects.filter(decision=first.decision).exists()


def test_with_no_forge_merging_is_a_push_to_the_main_branch(cast, bare):
    repository = connect(cast, bare.folder, may_merge=True)
    write_down(cast)
    synced(synced(repository))
    assert "It replays." in bare.read("docs/adr/0002-use-kafka.md")
    assert (PullRequest.objects.get().state, cast.team.records.count()) == ("merged", 2)
