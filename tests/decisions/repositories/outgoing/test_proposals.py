"""A pull request follows its proposal, from the first push to the merge."""

from datetime import date

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from decisions.approval import outcomes
from decisions.domain.meetings import MeetingOutcome
from decisions.models import PullRequest, Record
from decisions.review import meetings
from tests.support import approvals, forges, quick
from tests.support.approvals import Answer
from tests.support.cast import browser_of
from tests.support.pull_requests import INDEX, comment, on_branch, ours, propose, withdraw
from tests.support.repositories import synced


@pytest.mark.parametrize("forge", [forges.GitHub, forges.GitLab], indirect=True)
def test_one_pull_request_follows_a_decision_from_veto_to_merge(cast, forge, repository):
    main, proposal = forge.bare.heads()["main"], propose(cast)
    synced(repository)
    (pull,), row = forge.pulls, PullRequest.objects.get()
    tree = row.path.replace(".md", ".tree.svg")
    assert row.path.startswith("docs/adr/0002-")
    assert forge.bare.changed(pull.branch) == [row.path, tree, INDEX]
    assert f"https://decide.example/decisions/{proposal.decision_id}/" in pull.body
    assert row.url in approvals.gates_page(cast.member, proposal.decision)
    assert (forge.status(pull)[0], "waits for Sam" in comment(pull)) == ("pending", True)
    assert "## Status\n\nProposed\n" in on_branch(forge.bare)

    approvals.sign(cast.stakeholder, proposal, Answer.VETO)
    synced(repository)
    assert (forge.status(pull), pull.state) == (("failure", "Vetoed: proposal 1."), "open")

    mended = approvals.propose(cast, proposal.decision, option=2, rationale="It is managed.")
    synced(repository)
    assert "It is managed." in on_branch(forge.bare) and len(forge.bare.changed(pull.branch)) == 3

    approvals.sign(cast.stakeholder, mended)
    synced(repository)
    assert forge.status(pull) == ("success", "Approved by Sam.")
    assert "## Status\n\nAccepted\n" in on_branch(forge.bare)
    assert forge.bare.heads()["main"] == main

    forge.merge(pull, squash=True)
    synced(synced(repository))
    _, record = cast.team.records.order_by("number")
    assert (record.number, record.proposal, record.addenda.count()) == (2, mended, 0)
    assert (len(forge.pulls), len(ours(forge.bare)), len(pull.comments)) == (1, 1, 1)
    log = browser_of(cast.viewer).get(f"/teams/{cast.team.pk}/log/").text
    assert "request #1" in log or "request !1" in log


def test_a_sync_with_nothing_new_costs_one_request_and_no_write(cast, forge, repository):
    propose(cast)
    synced(repository)
    forge.requests.clear()
    with CaptureQueriesContext(connection) as queries:
        synced(repository)
    assert len(forge.requests) == 1
    assert all(each["sql"].startswith("SELECT") for each in queries)


def test_withdrawing_closes_it_and_a_new_proposal_reopens_it(cast, forge, repository):
    proposal = propose(cast)
    synced(repository)
    withdraw(cast, proposal)
    synced(repository)
    (pull,) = forge.pulls
    assert (pull.state, "Withdrawn" in comment(pull)) == ("closed", True)
    propose(cast, proposal.decision)
    synced(repository)
    assert (forge.pulls, pull.state, "waits for Sam" in comment(pull)) == ([pull], "open", True)


def test_rejecting_closes_it(cast, forge, repository):
    proposal = propose(cast)
    approvals.sign(cast.stakeholder, proposal, Answer.VETO)
    synced(repository)
    about = {"actor": cast.admin, "decision_id": proposal.decision_id}
    meetings.start(**about)
    outcomes.conclude(outcome=MeetingOutcome.REJECT, note="Not now.", **about)
    synced(repository)
    (pull,) = forge.pulls
    assert (pull.state, "Rejected" in comment(pull)) == ("closed", True)


def test_one_that_a_person_closes_stays_closed_until_it_is_accepted(cast, forge, repository):
    proposal = propose(cast)
    synced(repository)
    forge.pulls[0].state = "closed"
    forge.bare.commit({"src/a.py": "pass"})
    synced(repository)
    assert PullRequest.objects.get().state == forge.pulls[0].state == "closed"
    approvals.sign(cast.stakeholder, proposal)
    synced(repository)
    assert [each.state for each in forge.pulls] == ["open"]


def test_a_persons_edit_is_shown_and_kept_until_a_new_proposal(cast, forge, repository):
    proposal = propose(cast)
    synced(repository)
    (pull,), path = forge.pulls, PullRequest.objects.get().path
    forge.bare.commit({path: on_branch(forge.bare) + "\nOnly in the EU.\n"}, pull.branch)
    theirs = forge.head(pull)
    synced(repository)
    assert forge.status(pull) == ("failure", "Lin edited the file, which needs a new proposal.")
    assert '"added">+Only in the EU.' in approvals.gates_page(cast.member, proposal.decision)
    assert forge.head(pull) == theirs
    withdraw(cast, proposal)
    propose(cast, proposal.decision)
    synced(repository)
    assert forge.status(pull)[0] == "pending" and "EU" not in on_branch(forge.bare)
    assert theirs in forge.bare.run("rev-list", pull.branch)


def test_signing_does_not_accept_an_edit_that_nobody_signed(cast, forge, repository):
    repository.may_merge = True
    repository.save()
    proposal = propose(cast)
    synced(repository)
    (pull,), path = forge.pulls, PullRequest.objects.get().path
    forge.bare.commit({path: on_branch(forge.bare) + "\nOnly in the EU.\n"}, pull.branch)
    approvals.sign(cast.stakeholder, proposal)
    synced(repository)
    assert (forge.status(pull)[0], pull.state) == ("failure", "open")
    forge.merge(pull, squash=True)
    synced(synced(repository))
    record = Record.objects.get(proposal=proposal)
    assert "EU" not in record.body and "+Only in the EU." in record.addenda.get().diff
    assert "EU" in on_branch(forge.bare) and "\nAccepted\n" in on_branch(forge.bare)


def test_a_merge_before_approval_is_no_approval(cast, forge, repository):
    proposal = propose(cast)
    synced(repository)
    forge.merge(forge.pulls[0])
    synced(synced(repository))
    record = cast.team.records.get(number=2)
    assert (record.status, record.decision, len(forge.pulls)) == ("proposed", proposal.decision, 1)
    assert "A merge is not an approval." in record.addenda.get().text
    assert "is not an approval" in approvals.gates_page(cast.member, proposal.decision)
    approvals.sign(cast.stakeholder, proposal)
    synced(repository)
    text = on_branch(forge.bare)
    assert "\nAccepted\n" in text and "A merge is not an approval." in text
    forge.merge(forge.pulls[1])
    synced(synced(repository))
    assert [each.status for each in cast.team.records.all()] == ["accepted"] * 2
    assert (len(forge.pulls), record.addenda.count()) == (2, 1)


def test_one_merged_early_is_not_called_rejected_after_a_postponement(cast, forge, repository):
    proposal = propose(cast)
    synced(repository)
    forge.merge(forge.pulls[0])
    synced(repository)
    withdraw(cast, proposal)
    about = {"actor": cast.admin, "decision_id": proposal.decision_id}
    meetings.start(**about)
    outcomes.conclude(outcome=MeetingOutcome.POSTPONE, note="Later.", until=date.max, **about)
    outcomes.reopen(**about)
    assert cast.team.records.get(number=2).status == "proposed"


def test_a_quick_proposal_says_when_it_is_accepted_and_who_objects(cast, forge, repository):
    decision = quick.start(cast)
    synced(repository)
    (pull,) = forge.pulls
    assert f"{quick.in_days(7)} unless someone objects" in comment(pull)
    quick.object_to(decision, cast.member)
    synced(repository)
    assert forge.status(pull) == ("pending", "Pending: Max objected.")


def test_a_quick_proposal_leads_to_its_pull_request(cast, repository):
    decision = quick.start(cast)
    url = synced(repository).pull_requests.get().url
    assert url in browser_of(cast.member).get(f"/decisions/{decision.pk}/decide/").text


@pytest.mark.parametrize("forge", [forges.GitHub, forges.GitLab], indirect=True)
def test_it_merges_when_the_team_switches_that_on_but_never_anothers_code(cast, forge, repository):
    repository.may_merge = True
    repository.save()
    both = propose(cast), propose(cast, question="Which cache?")
    synced(repository)
    assert [each.state for each in forge.pulls] == ["open", "open"]
    forge.bare.commit({"src/slipped_in.py": "pass"}, forge.pulls[1].branch)
    for each in both:
        approvals.sign(cast.stakeholder, each)
    synced(repository)
    assert [each.state for each in forge.pulls] == ["merged", "open"]


def test_nothing_is_pushed_during_a_blind_round(cast, forge, repository):
    proposal = propose(cast)
    approvals.sign(cast.stakeholder, proposal, Answer.VETO)
    cast.open_round(proposal.decision, is_blind=True)
    synced(repository)
    assert forge.writes == []
    cast.close_round(proposal.decision)
    synced(repository)
    assert len(forge.pulls) == 1


def test_a_proposal_wakes_the_repository_and_a_vote_does_not(
    cast, repository, django_capture_on_commit_callbacks
):
    synced(repository)
    with django_capture_on_commit_callbacks(execute=True):
        decision = approvals.voted(cast)
    repository.refresh_from_db()
    assert repository.due_at is None
    with django_capture_on_commit_callbacks(execute=True):
        propose(cast, decision)
    repository.refresh_from_db()
    assert repository.due_at
