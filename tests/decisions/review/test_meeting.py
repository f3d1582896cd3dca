import re
from dataclasses import asdict
from datetime import date, timedelta

import pytest
from django.utils import timezone

from branchwise.accounts.models import Role
from branchwise.common.errors import Refused
from decisions.approval import outcomes, proposals, readiness
from decisions.domain.ballots import BallotKind, Position
from decisions.domain.meetings import BY_KEY, STEPS, Factor, MeetingOutcome
from decisions.domain.option_details import Profile
from decisions.models import Decision
from decisions.options import comments, facts, nodes, reasons, scores
from decisions.review import meetings
from tests.support.approvals import Answer, about, gate, home_page, propose, sign
from tests.support.cast import browser_of, room

TOMORROW = timezone.localdate() + timedelta(days=1)


@pytest.fixture
def decision(cast):
    return cast.decision({"Kafka": 8, "SQS": 7}, context="We are six.")


@pytest.fixture
def held(cast, decision):
    """Max chairs a meeting, and Ada decides."""
    meetings.start(actor=cast.member, decision_id=decision.pk)
    return {"decision_id": decision.pk}


def text(user, decision, page):
    return browser_of(user).get(f"/decisions/{decision.pk}/{page}").text


def rule(decision, name):
    Decision.objects.filter(pk=decision.pk).update(rule=name)


def ask_consent(cast, decision, max_says):
    cast.open_round(decision, kind=BallotKind.CONSENT, option=1)
    cast.vote(decision, cast.admin, position=Position.AGREE)
    cast.vote(decision, cast.member, "It loses data", position=max_says)
    cast.close_round(decision)


def test_final_positions_start_from_the_votes_winner_and_not_the_highest_total(
    cast, decision, held
):
    cast.hold_vote(decision, {cast.admin: 2, cast.member: 2})
    cast.close_round(decision)
    meetings.go_to(actor=cast.member, step=BY_KEY["positions"], **held)
    assert '<option value="2" selected>SQS' in text(cast.member, decision, "meeting/")


def test_the_outcome_step_shows_why_someone_blocked(cast, decision, held):
    ask_consent(cast, decision, Position.BLOCK)
    meetings.go_to(actor=cast.member, step=BY_KEY["outcome"], **held)
    assert "It loses data" in text(cast.viewer, decision, "meeting/")


def test_the_silent_read_credits_the_model_with_its_details_and_not_the_option(
    cast, decision, held
):
    details = asdict(Profile(strengths=("It scales.",), is_estimate=True))
    decision.nodes.filter(number=1).update(profile=details)
    shown = " ".join(text(cast.member, decision, "meeting/").split())
    assert 'It scales. <span class="muted"> Written by a model' in shown
    assert shown.count("Written by a model") == 1


def test_markdown_from_the_document_is_not_shown_as_source(cast, decision, held):
    Decision.objects.filter(pk=decision.pk).update(context="We are **six**.")
    decision.nodes.filter(number=1).update(description="Run **three** brokers.")
    decision.nodes.get(number=1).reasons.create(
        is_for=True, text="It **replays**.", author=cast.admin, origin="person"
    )
    read = text(cast.member, decision, "meeting/")
    cast.open_round(decision)
    shown = read + text(cast.member, decision, "tree/") + text(cast.member, decision, "compare/")
    assert "<strong>six</strong>" in read and "It replays." in read
    assert "Run three brokers." in read and "**" not in shown


def test_a_score_that_a_blind_vote_hides_is_not_called_unknown(cast, decision, held):
    row = decision.criteria.first()
    facts.set_fact(actor=cast.admin, number=1, criterion_id=row.pk, text="Yes", **held)
    cast.open_round(decision)
    assert "<td>Hidden</td>" in text(cast.member, decision, "document/")
    assert "Not known" not in text(cast.member, decision, "tree/2/")


def test_the_agenda_takes_thirty_minutes():
    assert sum(each.minutes for each in STEPS) == 30


def test_only_the_chair_steps_and_any_member_can_take_the_chair(cast, decision, held):
    with pytest.raises(Refused, match="Only the chair"):
        meetings.go_to(actor=cast.admin, step=BY_KEY["what-if"], **held)
    meetings.take_chair(actor=cast.admin, **held)
    meetings.go_to(actor=cast.admin, step=BY_KEY["what-if"], **held)
    assert "When the winner flips" in text(cast.viewer, decision, "meeting/")
    assert "We are six." in text(cast.viewer, decision, "meeting/steps/read/")


def test_next_in_a_stale_tab_does_not_move_the_meeting_back(cast, decision, held):
    fields = re.findall(
        r'name="(step|after)" value="(\w+)">\n', text(cast.member, decision, "meeting/")
    )
    meetings.go_to(actor=cast.member, step=BY_KEY["what-if"], **held)
    browser_of(cast.member).post(f"/decisions/{decision.pk}/meeting/step/", dict(fields))
    assert dict(fields) == {"step": "vote", "after": "read"}
    assert decision.meetings.get().step == "what-if"


@pytest.mark.parametrize("step", STEPS, ids=lambda step: step.key)
def test_the_projector_is_the_same_whoever_opens_it(cast, decision, held, step):
    cast.open_round(decision, hides_totals=False)
    cast.vote(decision, cast.member, "The chair's own reason", option=1)
    meetings.go_to(actor=cast.member, step=step, **held)
    pages = (text(each, decision, "meeting/projector/") for each in (cast.member, cast.viewer))
    shown = [re.sub(r'data-seconds="\d+', "", each) for each in pages]
    assert shown[0] == shown[1]
    assert step.label in shown[0] and "<form" not in shown[0]


def test_a_round_can_be_for_those_who_have_joined(cast, decision, held):
    meetings.join(actor=cast.stakeholder, **held)
    cast.open_round(decision, is_for_attendees=True)
    assert room(decision).count.tally.awaited == ("Max",)


def test_the_readiness_list_names_what_is_missing(cast):
    decision = cast.decision({"Kafka": 8, "SQS": None}, must_haves=["EU only"])
    assert [each.text for each in readiness.gaps(room(decision))] == [
        "“Kafka” has 1 unconfirmed must-have.",
        "“SQS” has 5 unscored cells.",
        "“SQS” has 1 unconfirmed must-have.",
    ]
    gate(cast, gate_members={"approver": ["Ada"]})
    assert "too few people" in list(readiness.gaps(room(decision)))[-1].text


def test_deciding_puts_attendance_tallies_dissent_and_actions_in_minutes_and_adr(
    cast, decision, held
):
    meetings.join(actor=cast.admin, **held)
    cast.open_round(decision)
    cast.vote(decision, cast.admin, option=2)
    cast.vote(decision, cast.member, "We know it", option=1)
    cast.close_round(decision)
    meetings.add_action(
        actor=cast.member, text="Try it", owner=cast.member, due_on=TOMORROW, **held
    )
    grounds = {"rationale": "No ops team.", "factors": [Factor.TEAM], "trade_offs": "No replay."}

    proposals.propose(actor=cast.admin, option=2, **grounds, **held)

    for page in ("minutes/1.md", "adr.md?layout=full"):
        written = text(cast.viewer, decision, page)
        for said in (
            "Present: Ada, Max",
            "Ada chose “SQS”.",
            "| Kafka | 1 (50%) |",
            "\n\n- Max chose “Kafka”. We know it",
            f"| Try it | Max | {TOMORROW} |",
            "We also weighed the team's expertise.",
            "Trade-offs accepted: No replay.",
        ):
            assert said in written, (page, said)
    assert "Try it" in home_page(cast, cast.member)
    meetings.mark_action(
        actor=cast.member,
        item_id=decision.meetings.get().action_items.get().pk,
        is_done=True,
        **held,
    )
    assert "Try it" not in home_page(cast, cast.member)


@pytest.mark.parametrize(
    ("is_anonymous", "present"), [(False, "Ada, Max, Nia"), (True, "Ada, Max")]
)
def test_the_decider_and_named_voters_are_present_without_having_joined(
    cast, decision, held, is_anonymous, present
):
    nia, _ = (cast.person(name, Role.MEMBER) for name in ("Nia", "Lea"))
    cast.open_round(decision, is_anonymous=is_anonymous, is_blind=False)
    cast.vote(decision, nia, option=1)
    cast.close_round(decision)
    propose(cast, decision)
    assert f"Present: {present}\n" in text(cast.viewer, decision, "minutes/1.md")


@pytest.mark.parametrize("lacking", [{"rationale": ""}, {"factors": []}, {"trade_offs": ""}])
def test_passing_over_the_top_option_needs_reason_factors_and_trade_offs(
    cast, decision, held, lacking
):
    grounds = {"rationale": "Why.", "factors": [Factor.RISK], "trade_offs": "What."} | lacking
    with pytest.raises(Refused, match="“Kafka” scores higher"):
        proposals.propose(actor=cast.admin, option=2, **grounds, **held)
    assert room(decision).meeting


def test_the_silent_read_has_what_people_said_for_and_against(cast, decision, held):
    reasons.add_reason(actor=cast.admin, number=1, is_for=False, text="It needs care.", **held)
    assert re.search("Against it.*It needs care", text(cast.member, decision, "meeting/"))


def test_the_minutes_do_not_offer_to_record_a_later_proposal_of_another_option(
    cast, decision, held
):
    first = propose(cast, decision)
    assert "See the gates" in text(cast.admin, decision, "minutes/1/")
    proposals.withdraw(**about(first, cast.admin))
    propose(cast, decision, option=2, rationale="No ops team.")
    page = text(cast.admin, decision, "minutes/1/")
    assert "See the gates" not in page and "Record it now" not in page


def test_the_minutes_show_no_approving_verdict_beside_a_veto(cast, decision, held):
    gate(cast)
    cast.hold_vote(decision, {cast.member: 1})
    proposal = propose(cast, decision)
    assert "APPROVE" in text(cast.admin, decision, "minutes/1/")
    sign(cast.stakeholder, proposal, Answer.VETO)
    page = text(cast.admin, decision, "minutes/1/")
    assert "Vetoed." in page and "APPROVE" not in page


def test_nobody_is_on_record_against_an_option_that_was_not_on_their_ballot(cast, decision, held):
    cast.hold_vote(decision, {cast.member: 1})
    late = cast.add(decision, "Late")
    cast.score(decision, late, 9)
    propose(cast, decision, option=late)
    for page in ("minutes/1.md", "adr.md?layout=full"):
        written = text(cast.viewer, decision, page)
        assert "Max chose “Kafka”" in written and "Dissent" not in written


def test_rework_goes_back_to_exploring_and_the_next_meeting_has_its_own_minutes(
    cast, decision, held
):
    outcomes.conclude(actor=cast.member, outcome=MeetingOutcome.REWORK, note="Price it.", **held)
    assert room(decision).decision.phase == "explore"
    meetings.start(actor=cast.admin, **held)
    propose(cast, decision)
    assert [each.sentence for each in room(decision).minutes] == [
        "Max sent it back for more work.",
        "Ada chose “Kafka”.",
    ]
    assert "Price it." in text(cast.viewer, decision, "adr.md?layout=full")


def test_a_second_meeting_does_not_show_the_first_ones_votes_before_its_own(cast, decision, held):
    cast.hold_vote(decision, {cast.member: 1}, comment="We know it")
    cast.close_round(decision)
    assert "We know it" in text(cast.admin, decision, "meeting/steps/vote/")
    outcomes.conclude(actor=cast.member, outcome=MeetingOutcome.REWORK, note="Price it.", **held)
    meetings.start(actor=cast.member, step=BY_KEY["vote"], **held)
    for page in ("meeting/", "meeting/projector/"):
        assert "We know it" not in text(cast.admin, decision, page)


def test_only_the_decider_rejects_and_a_rejected_decision_is_frozen_until_reopened(
    cast, decision, held
):
    rejection = {"outcome": MeetingOutcome.REJECT, "note": "No need.", **held}
    with pytest.raises(Refused, match="Ada is the decider"):
        outcomes.conclude(actor=cast.member, **rejection)
    outcomes.conclude(actor=cast.admin, **rejection)

    adr = text(cast.viewer, decision, "adr.md")
    assert "Status: rejected" in adr and "No need." in adr and "We choose" not in adr
    with pytest.raises(Refused, match="was rejected"):
        cast.add(decision, "Late")
    outcomes.reopen(actor=cast.member, **held)
    assert cast.add(decision, "Late") == 3


def test_a_postponed_decision_comes_back_to_its_decider_on_the_day(cast, decision, held):
    postponing = {
        "actor": cast.member,
        "outcome": MeetingOutcome.POSTPONE,
        "note": "After Q1.",
        **held,
    }
    with pytest.raises(Refused, match="later day"):
        outcomes.conclude(until=date(2020, 1, 1), **postponing)
    outcomes.conclude(until=TOMORROW, **postponing)
    assert "Take it up again" not in home_page(cast, cast.admin)
    Decision.objects.update(resume_on=timezone.localdate())
    assert "Take it up again" in home_page(cast, cast.admin)


def test_a_meeting_counts_its_quorum_from_the_voters_that_it_picked(cast, decision):
    nia, *_ = (cast.person(name, Role.MEMBER) for name in ("Nia", "Lea", "Pia"))
    picked = {"voters": [nia.pk, cast.stakeholder.pk]}
    browser_of(cast.admin).post(f"/decisions/{decision.pk}/meeting/start/", picked)
    cast.open_round(decision)
    tally = room(decision).count.tally
    assert (tally.awaited, tally.quorum) == (("Sam", "Nia"), 2)
    assert "Join the meeting" in home_page(cast, cast.stakeholder)
    assert "Join the meeting" not in home_page(cast, cast.member)


def test_advice_needs_a_vote_and_an_answer_to_each_concern(cast, decision):
    rule(decision, "advice")
    ids = {"decision_id": decision.pk}
    concern = comments.add_comment(actor=cast.member, number=1, text="Cost", is_concern=True, **ids)
    with pytest.raises(Refused, match="Hold a vote"):
        propose(cast, decision)
    cast.hold_vote(decision, {cast.admin: 1, cast.member: 1})
    with pytest.raises(Refused, match="concern of Max"):
        propose(cast, decision)
    comments.close_concern(actor=cast.admin, comment_id=concern.pk, note="Budgeted", **ids)
    assert propose(cast, decision).snapshot.rule == "advice"


def test_consent_needs_a_round_with_no_block_on_the_option_as_it_stands(cast, decision):
    rule(decision, "consent")
    with pytest.raises(Refused, match="Ask for consent"):
        propose(cast, decision)
    ask_consent(cast, decision, Position.BLOCK)
    with pytest.raises(Refused, match="Max blocked it: It loses data"):
        propose(cast, decision)
    ask_consent(cast, decision, Position.COMMIT)
    edit = {"number": 1, "version": 1, "name": "Kafka", "description": "Changed"}
    nodes.edit(actor=cast.admin, decision_id=decision.pk, **edit)
    with pytest.raises(Refused, match="edited since"):
        propose(cast, decision)
    ask_consent(cast, decision, Position.COMMIT)
    propose(cast, decision)
    assert "Max disagreed, but will commit" in text(cast.viewer, decision, "adr.md")


def test_evidence_shows_on_its_cell_and_is_cited_in_the_adr(cast, decision):
    criterion = decision.criteria.first()
    fields = {"criterion": criterion.pk, "text": "40k <b>a</b> second", "source": "Our test"}
    max_, url = browser_of(cast.member), f"/decisions/{decision.pk}/options/1/evidence/"
    assert "http://" in max_.post(url, fields | {"url": "javascript:alert(1)"}).text
    max_.post(url, fields)

    assert "40k &lt;b&gt;a" in text(cast.viewer, decision, "compare/1/")
    cited = f"“Kafka”, on {criterion.name}: 40k \\<b\\>a\\</b\\> second"
    cited += " (Our test; from Max, unverified)"
    assert cited in text(cast.viewer, decision, "adr.md")
    (added,) = room(decision).graph.nodes[1].evidence
    scores.remove_evidence(actor=cast.admin, decision_id=decision.pk, evidence_id=added.id)
    assert "40k" not in text(cast.viewer, decision, "adr.md")
