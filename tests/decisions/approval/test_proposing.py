import hashlib
import re
from dataclasses import replace
from datetime import date
from decimal import Decimal
from functools import partial

import pytest
from django.http import Http404
from django.utils.html import strip_tags

from branchwise.accounts.models import Role
from branchwise.common.errors import Refused
from decisions import example
from decisions.approval import adr, checkpoints, gates, outcomes, proposals
from decisions.domain.adr import layouts
from decisions.domain.meetings import MeetingOutcome
from decisions.domain.triggers import Category, TriggerTerms
from decisions.log import triggers
from decisions.models import Phase, Record, SignOff
from decisions.options import nodes
from decisions.review import meetings
from decisions.search.params import NodeAction
from heuristics import actions as heuristics
from tests.support.approvals import Answer, about, gates_page, phase, propose, proposed, sign, voted
from tests.support.cast import browser_of, room
from tests.support.search_runs import ask


@pytest.mark.parametrize(
    ("votes", "outcome", "then"),
    [((1, 1), "APPROVE", "approve"), ((), "REVIEW", "approve"), ((2, 2), "VETO", "review")],
)
def test_the_gate_gives_its_verdict_and_a_veto_goes_back_a_phase(cast, votes, outcome, then):
    proposal = proposed(cast, votes)
    assert (proposal.snapshot.outcome, phase(proposal)) == (outcome, then)


def test_a_signature_names_the_digest_of_what_was_frozen_and_records_it(cast):
    proposal = proposed(cast)
    sign(cast.stakeholder, proposal)
    assert SignOff.objects.get().digest == hashlib.sha256(proposal.content.encode()).hexdigest()
    assert (phase(proposal), Record.objects.get().number) == (Phase.RECORDED, 1)


@pytest.mark.parametrize("who", ["admin", "member", "viewer", "outsider"])
def test_only_a_stakeholder_signs(cast, who):
    with pytest.raises(Refused if who == "admin" else Http404):
        sign(getattr(cast, who), proposed(cast))


def test_the_decider_records_an_approve_alone_but_not_a_review(cast):
    proposals.record_unsigned(**about(proposed(cast), cast.admin))
    with pytest.raises(Refused, match="needs a signature"):
        proposals.record_unsigned(**about(proposed(cast, votes=()), cast.admin))
    assert Record.objects.count() == 1


def test_proposing_again_does_not_get_round_a_stakeholders_veto(cast):
    first = proposed(cast)
    sign(cast.stakeholder, first, Answer.VETO)
    with pytest.raises(Refused, match="needs a signature"):
        proposals.record_unsigned(**about(propose(cast, first.decision), cast.admin))


def test_nothing_changes_while_a_proposal_stands_or_after_it_is_recorded(cast):
    proposal = proposed(cast)
    with pytest.raises(Refused, match="Withdraw it"):
        cast.score(proposal.decision, 1, 0)
    sign(cast.stakeholder, proposal)
    with pytest.raises(Refused, match="recorded"):
        cast.add(proposal.decision, "Late")


def test_a_signature_for_an_earlier_proposal_does_not_count_for_the_next(cast):
    first = proposed(cast)
    proposals.withdraw(**about(first, cast.member))
    propose(cast, first.decision, option=2, rationale="Cheaper")
    with pytest.raises(Refused, match="newer proposal"):
        sign(cast.stakeholder, first)


def test_a_waiver_needs_a_reason_and_resumes_the_same_proposal(cast):
    proposal = proposed(cast, votes=(2, 2))
    with pytest.raises(Refused, match="Say why"):
        sign(cast.stakeholder, proposal, Answer.WAIVE, comment="")
    sign(cast.stakeholder, proposal, Answer.WAIVE, comment="The contract is signed.")
    sign(cast.stakeholder, proposal)

    text = layouts.write(adr.for_decision(room(proposal.decision)))

    assert "“Decision readiness” vetoed proposal 1." in text
    assert "Sam waived the veto on 2" in text and "The contract is signed." in text


def test_the_adr_says_that_an_earlier_veto_was_of_another_option(cast):
    first = proposed(cast, votes=())
    sign(cast.stakeholder, first, Answer.VETO)
    sign(cast.stakeholder, propose(cast, first.decision, option=2, rationale="It is hosted."))

    text = layouts.write(adr.for_decision(room(first.decision)))

    assert "Sam vetoed proposal 1 (for “Kafka”) on " in text
    assert "Sam approved proposal 2 on " in text


def test_the_adr_says_which_triggers_were_kept_from_a_vetoed_option(cast):
    decision = voted(cast, votes=())
    plan = partial(triggers.plan, actor=cast.admin, decision_id=decision.pk)
    plan(terms=TriggerTerms(Category.SCALE, "Brokers", threshold=Decimal(5)))
    sign(cast.stakeholder, propose(cast, decision), Answer.VETO)
    plan(terms=TriggerTerms(Category.SCALE, "Shards", threshold=Decimal(9)))
    sign(cast.stakeholder, propose(cast, decision, option=2, rationale="It is hosted."))

    text = layouts.write(adr.for_decision(room(decision)))

    assert "- Brokers is above 5 even once. Kept from proposal 1 (for “Kafka”).\n" in text
    assert "- Shards is above 9 even once\n" in text


def test_the_full_adr_says_that_actions_were_agreed_for_a_vetoed_option(cast):
    decision = voted(cast, votes=())
    held = {"actor": cast.admin, "decision_id": decision.pk}
    meetings.start(**held)
    meetings.add_action(text="Rent brokers", owner=cast.admin, due_on=date.max, **held)
    first = propose(cast, decision)
    sign(cast.stakeholder, first, Answer.VETO)
    second = propose(cast, decision, option=2, rationale="It is hosted.")

    before, after = (
        layouts.write(adr.for_proposal(each), layouts.AdrLayout.FULL) for each in (first, second)
    )

    remark = "for that option, which this ADR does not choose.\n\n| Action |"
    assert "Rent brokers" in before and remark not in before
    assert remark in after


def test_a_veto_that_could_be_waived_waits_on_the_stakeholder(cast):
    def is_waiting():
        page = browser_of(cast.stakeholder).get(f"/teams/{cast.team.pk}/").text
        return "See the veto" in page

    proposal = proposed(cast, votes=(2, 2))
    assert is_waiting()
    cast.add(proposal.decision, "Pulsar")
    assert not is_waiting()


def test_a_veto_cannot_be_waived_once_the_decision_has_changed(cast):
    proposal = proposed(cast, votes=(2, 2))
    cast.score(proposal.decision, 1, 9)
    with pytest.raises(Refused, match="has changed"):
        sign(cast.stakeholder, proposal, Answer.WAIVE)


@pytest.mark.parametrize(
    ("scores", "message"),
    [({"A": "6.4", "B": 1}, "65 is acceptable"), ({"A": 7, "B": 8}, "“B” scores higher")],
)
def test_a_weak_or_second_best_choice_needs_a_written_reason(cast, scores, message):
    with pytest.raises(Refused, match=message):
        proposed(cast, scores=scores)
    assert proposed(cast, scores=scores, rationale="We know it").snapshot.rationale == "We know it"


def test_an_option_that_fails_a_must_have_cannot_be_proposed(cast):
    decision = example.create(actor=cast.admin, team_id=cast.team.pk)
    with pytest.raises(Refused, match="cannot win"):
        propose(cast, decision, option=6, rationale="It scores best")


def test_only_the_decider_proposes_until_they_leave(cast):
    decision = cast.decision({"A": 8})
    with pytest.raises(Refused, match="Ada is the decider"):
        propose(cast, decision, by=cast.member)
    cast.admin.memberships.all().delete()
    assert propose(cast, decision, by=cast.member).snapshot.decider == "Max"


def test_a_decision_keeps_its_gate_until_someone_moves_it_on(cast):
    decision = cast.decision({"Kafka": 8, "Kinesis": 7, "SQS": 5})
    cast.hold_vote(decision, {cast.admin: 1})
    stricter = replace(decision.pins.get().definition, pass_mark=Decimal("0.99"))
    heuristics.publish(actor=cast.admin, team_id=cast.team.pk, definition=stricter, based_on=1)

    def outcome():
        met = checkpoints.gates(decision, "approve")
        return checkpoints.judged(checkpoints.snapshot_of(room(decision), 1), met).outcome

    assert outcome() == "APPROVE"
    gates.use_latest(actor=cast.member, decision_id=decision.pk)
    assert outcome() == "REVIEW"


def test_the_adr_comes_from_the_snapshot_and_not_from_live_rows(cast):
    proposal = proposed(cast)
    sign(cast.stakeholder, proposal)
    before = layouts.write(adr.for_decision(room(proposal.decision)))
    proposal.decision.nodes.update(name="Changed")
    assert layouts.write(adr.for_decision(room(proposal.decision))) == before
    assert before.startswith("# 1. Use Kafka\n\n- Status: accepted\n")


@pytest.mark.parametrize(("voted_for", "is_ticked"), [(1, True), (2, False)])
def test_the_leader_is_ticked_unless_the_gate_would_veto_it(cast, voted_for, is_ticked):
    decision = cast.decision({"Kafka": 8, "Kinesis": 7})
    cast.hold_vote(decision, {cast.admin: voted_for})
    assert ("required checked" in " ".join(gates_page(cast.admin, decision).split())) == is_ticked


@pytest.mark.parametrize("is_tie", [True, False])
def test_with_no_winner_to_choose_nothing_is_ticked_and_the_votes_still_lead(cast, is_tie):
    decision = cast.decision({"Kafka": 9, "Kinesis": 8, "SQS": 7})
    votes = {cast.admin: 2, cast.member: 3}
    if not is_tie:
        votes[cast.person("Nia", Role.MEMBER)] = 3
    cast.hold_vote(decision, votes)
    cast.close_round(decision)
    if not is_tie:
        nodes.park(actor=cast.admin, decision_id=decision.pk, number=3, reason="Too dear")
    page = " ".join(gates_page(cast.admin, decision).split())
    assert "required checked" not in page
    assert "For “Kinesis”" in strip_tags(page)
    assert room(decision).favourite == 2


def test_a_withdrawn_proposal_is_no_longer_the_news_after_a_reopening(cast):
    proposal = proposed(cast)
    acting = {"actor": cast.admin, "decision_id": proposal.decision_id}
    url, admin = f"{proposal.decision.get_absolute_url()}decide/", browser_of(cast.admin)
    proposals.withdraw(digest=proposal.digest, **acting)
    assert "Make a new proposal" in admin.get(url).text
    meetings.start(**acting)
    outcomes.conclude(outcome=MeetingOutcome.POSTPONE, note="Later", until=date.max, **acting)
    outcomes.reopen(**acting)
    assert "Review it with the team" in admin.get(url).text


def test_an_empty_comparison_leads_back_to_the_tree(cast):
    page = browser_of(cast.admin).get(f"{cast.decision().get_absolute_url()}compare/").text
    assert "Add options" in page
    assert "Go to the review" not in page


def test_a_vetoed_proposal_leaves_its_reasons_for_the_next_one_of_that_option(cast):
    decision = cast.decision({"Kafka": 8, "Kinesis": 7})
    cast.hold_vote(decision, {cast.admin: 2})
    propose(cast, decision, rationale="It passed our trial")
    url, admin = f"{decision.get_absolute_url()}decide/?step=propose", browser_of(cast.admin)
    assert "It passed our trial</textarea>" in admin.get(url, {"option": 1}).text
    assert "It passed our trial</textarea>" not in admin.get(url, {"option": 2}).text


def test_the_adr_recalls_the_veto_that_was_mended(cast):
    decision = cast.decision({"Kafka": 8, "Kinesis": 7})
    for voted_for in (2, 1):
        cast.hold_vote(decision, {cast.admin: voted_for})
        propose(cast, decision)
    page = browser_of(cast.admin).get(f"{decision.get_absolute_url()}document/").text
    assert "“Decision readiness” vetoed proposal 1. Team support is 0%" in page
    assert "It loses most on “Team support”." in page


def test_a_leader_that_only_estimates_set_apart_is_not_ticked(cast):
    decision = cast.decision({"Kafka": 8, "Kinesis": 7.9})
    assert "required checked" in " ".join(gates_page(cast.admin, decision).split())
    decision.nodes.get(number=1).scores.update(origin="model")
    decision.nodes.get(number=2).scores.update(origin="model")
    assert "required checked" not in " ".join(gates_page(cast.admin, decision).split())


def test_the_stakeholder_is_told_that_the_option_failed_its_verification(cast, model):
    decision, model.verdicts = cast.decision({"Kafka": 8, "SQS": 7}), {"Kafka": "fail"}
    ask(cast.member, decision, NodeAction.VERIFY, 1)
    propose(cast, decision)
    assert "check:</strong> A scripted finding" in gates_page(cast.stakeholder, decision)


def test_the_stakeholder_is_told_how_much_of_the_total_is_a_models_estimate(cast):
    decision = example.create(actor=cast.admin, team_id=cast.team.pk)
    decision.nodes.get(number=1).scores.update(origin="model")
    propose(cast, decision, rationale="We know it")
    assert "A model estimated 5 of its 5 scores" in gates_page(cast.stakeholder, decision)
    assert "A model estimated" not in gates_page(cast.stakeholder, proposed(cast).decision)


def test_an_option_added_after_the_vote_is_not_shown_as_voted_down(cast):
    decision = cast.decision({"Kafka": 8, "Kinesis": 7})
    cast.hold_vote(decision, {cast.admin: 1})
    propose(cast, decision, option=cast.add(decision, "Late"), rationale="New")
    assert "It was not on the ballot" in gates_page(cast.stakeholder, decision)


def test_a_stakeholder_who_reads_a_veto_is_not_shown_the_teams_form(cast):
    decision = proposed(cast, votes=(2, 2)).decision
    assert "Make a new proposal" in gates_page(cast.member, decision)
    assert "Make a new proposal" not in gates_page(cast.stakeholder, decision)


def test_each_proposal_has_a_comment_field_of_its_own_so_that_an_update_keeps_a_draft(cast):
    def field_id(decision):
        return re.search(r'<textarea [^>]*\bid="(\w+)"', gates_page(cast.stakeholder, decision))[1]

    first = proposed(cast)
    before = field_id(first.decision)
    proposals.withdraw(**about(first, cast.member))
    assert field_id(propose(cast, first.decision).decision) != before


def test_a_vetoed_decision_opens_on_a_page_that_leads_to_the_veto(cast):
    url = proposed(cast, votes=(2, 2)).decision.get_absolute_url()
    assert "See why it was vetoed" in browser_of(cast.stakeholder).get(url, follow=True).text


def test_a_repeat_request_opens_on_what_changed(cast):
    first = proposed(cast)
    sign(cast.stakeholder, first, Answer.CHANGES, comment="Check the cost.")
    cast.score(first.decision, 1, 9)
    propose(cast, first.decision, rationale="We checked.")
    page = gates_page(cast.stakeholder, first.decision)
    changes = page[page.index("What changed since proposal 1") : page.index("The choice")]
    for text in ("Check the cost.", "We checked.", "Total 80</del>", "Total 90</ins>"):
        assert text in changes
    assert "Kinesis" not in changes


def test_the_same_content_proposed_again_has_another_digest(cast):
    first = proposed(cast)
    proposals.withdraw(**about(first, cast.member))
    assert propose(cast, first.decision).digest != first.digest


def test_an_option_that_could_not_escape_a_veto_whatever_its_open_scores_is_vetoed(cast):
    decision = cast.decision({"Weak": 1})
    decision.criteria.create(name="Unscored", weight=10)
    assert propose(cast, decision, rationale="Even so").snapshot.outcome == "VETO"
