"""Nobody waits in the dark: questions, and who is told what."""

import re
from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from branchwise.accounts import actions as accounts
from branchwise.accounts.models import Delivery, MailFrequency, Role, User
from branchwise.common import times
from branchwise.common.errors import Refused
from decisions.approval import deadlines, proposals, signer_questions
from decisions.models import Decision, GateReview, SignerQuestion
from decisions.options import comments
from tests.support.approvals import (
    Answer,
    about,
    answer,
    gate,
    gates_page,
    home_page,
    phase,
    propose,
    proposed,
    sign,
    voted,
)
from tests.support.cast import browser_of


@pytest.fixture(autouse=True)
def sends_mail(settings):
    settings.SENDS_MAIL = True


def last_mail(name):
    return Delivery.objects.filter(email=f"{name}@example.com").latest("id")


def link_in(mail):
    return re.search(r"/sign/[\w-]+/", mail.body)[0]


def test_the_mail_gives_the_case_and_the_deadline_and_no_verdict(cast):
    gate(cast, is_always_signed=True)
    proposal = proposed(cast, rationale="We know it.")
    body = last_mail("sam").body
    for said in ("Proposal: Kafka", "Why: We know it.", "What it costs: Less speed.", "You answer"):
        assert said in body
    assert f"Answer by: {times.written(proposal.gate_reviews.get().due_at)}" in body
    assert "APPROVE" not in body


def test_the_page_says_that_a_gates_score_is_not_the_total(cast):
    assert "It is not an option’s total" in gates_page(cast.stakeholder, proposed(cast).decision)


def test_an_outsiders_question_leaves_it_waiting_and_its_answer_comes_back(cast):
    gate(cast, gate_members={"approver": ["Gil <gil@example.com>"]})
    proposal, guest = proposed(cast, votes=()), browser_of(None)
    link = link_in(last_mail("gil"))
    for _ in range(2):
        guest.post(f"{link}questions/", {"digest": proposal.digest, "text": "Who runs it?"})
    assert phase(proposal) == "approve" and "Who runs it?" in last_mail("ada").body
    assert "Answer a question" in home_page(cast, cast.admin)

    url = reverse("answer_signer", args=[proposal.decision_id, SignerQuestion.objects.get().pk])
    browser_of(cast.member).post(url, {"text": "Platform does."})
    assert "Max has answered it" in browser_of(cast.admin).post(url, {"text": "We do."}).text
    assert "Answer a question" not in home_page(cast, cast.admin)
    assert "Platform does." in last_mail("gil").body
    for each in (link, link_in(last_mail("gil"))):
        assert "Platform does." in guest.get(each).text


def test_a_question_is_no_objection(cast):
    proposal = proposed(cast)
    signer_questions.ask(text="Why now?", **about(proposal, cast.stakeholder))
    proposals.withdraw(**about(proposal, cast.admin))
    proposals.record_unsigned(**about(propose(cast, proposal.decision), cast.admin))
    assert phase(proposal) == "recorded"


def test_one_person_asks_ten_questions_at_most(cast):
    ids = about(proposed(cast), cast.stakeholder)
    for number in range(10):
        signer_questions.ask(text=f"Why {number}?", **ids)
    with pytest.raises(Refused, match="10 questions"):
        signer_questions.ask(text="And?", **ids)


@pytest.mark.parametrize("way", [Answer.VETO, Answer.CHANGES, "a gate"])
def test_what_comes_back_waits_on_its_author_until_it_is_proposed_again(cast, way):
    proposal = proposed(cast, votes=(2, 2) if way == "a gate" else ())
    if way != "a gate":
        sign(cast.stakeholder, proposal, way)
    assert "It now waits on you" in last_mail("ada").body
    assert "See why it was" in home_page(cast, cast.admin)
    others = home_page(cast, cast.member)
    assert "to mend it and propose again" in others and "See why it was" not in others
    cast.hold_vote(proposal.decision, {cast.admin: 1, cast.member: 1})
    propose(cast, proposal.decision)
    assert "See why it was" not in home_page(cast, cast.admin)


def test_what_comes_back_to_an_author_who_left_waits_on_the_admins(cast):
    decision = voted(cast, votes=())
    Decision.objects.update(decider=cast.member)
    proposal = propose(cast, decision, by=cast.member)
    accounts.remove(actor=cast.admin, team_id=cast.team.pk, user_id=cast.member.pk)
    sign(cast.stakeholder, proposal, Answer.CHANGES)
    assert "It now waits on you" in last_mail("ada").body
    assert "See why it was sent back" in home_page(cast, cast.admin)


def test_withdrawing_tells_those_who_were_asked_and_its_author(cast):
    gate(cast, gate_members={"approver": ["Gil <gil@example.com>", "Sam"]}, quorum=2)
    proposal = proposed(cast, votes=())
    sign(cast.stakeholder, proposal)
    proposals.withdraw(**about(proposal, cast.member))
    for name in ("gil", "sam", "ada"):
        assert last_mail(name).subject.startswith("Max withdrew proposal 1")


def test_withdrawing_tells_nobody_who_was_never_asked(cast):
    proposals.withdraw(**about(proposed(cast), cast.admin))
    assert not Delivery.objects.exists()


def test_declining_tells_the_others_who_were_asked(cast):
    gate(cast, gate_members={"approver": ["Vic", "Sam"]})
    sign(cast.stakeholder, proposed(cast, votes=()), Answer.CHANGES)
    assert "Nothing waits on you now" in last_mail("vic").body


def test_an_overruled_concern_tells_whoever_raised_it(cast):
    ids = {"decision_id": voted(cast, votes=()).pk}
    concern = comments.add_comment(actor=cast.member, text="Costly.", is_concern=True, **ids)
    comments.close_concern(actor=cast.admin, comment_id=concern.pk, note="We can pay.", **ids)
    assert "We can pay." in last_mail("max").body
    assert "Ada overruled your concern" in home_page(cast, cast.member)
    comments.mark_read(actor=cast.member, comment_id=concern.pk, **ids)
    assert "overruled" not in home_page(cast, cast.member)


@pytest.mark.parametrize(
    ("deputies", "quorum", "was_vetoed"),
    [(["Vic"], 2, False), (["Sam"], 1, False), (["Vic"], 1, True)],
    ids=["too few", "already silent", "cannot lift a veto"],
)
def test_an_escalation_that_cannot_finish_the_gate_reaches_the_admins(
    cast, deputies, quorum, was_vetoed
):
    cast.person("Abe", Role.ADMIN)
    gate(cast, gate_members={"approver": ["Sam", "Max"], "escalation": deputies}, quorum=quorum)
    proposal = proposed(cast, votes=())
    if was_vetoed:
        sign(cast.stakeholder, proposal, Answer.VETO)
        propose(cast, proposal.decision)
    GateReview.objects.update(due_at=timezone.now() - timedelta(minutes=1))
    deadlines.chase()
    assert "missed its deadline" in last_mail("abe").subject


def test_a_refused_mail_shows_beside_the_person(cast):
    proposal = proposed(cast, votes=())
    Delivery.objects.update(due_at=None, error="550 No such mailbox")
    row = gates_page(cast.admin, proposal.decision).split('id="signer-')[-1]
    assert "Sam" in row and "Mail refused" in row and "550 No such mailbox" in row


def test_an_approve_that_needs_no_signature_does_not_wait_for_one(cast):
    decision = proposed(cast).decision
    for page in (gates_page(cast.admin, decision), home_page(cast, cast.stakeholder)):
        assert not re.search("Waiting for (a signature|approval)|Answer the proposal", page)


def test_a_veto_holder_who_could_be_passed_over_waits_for_no_digest(cast):
    val = cast.person("Val", Role.MEMBER)
    User.objects.update(mail_frequency=MailFrequency.DAILY)
    gate(cast, "security", {"approver": ["Sam"], "veto_holder": ["Val"]})
    proposed(cast)
    assert (last_mail("val").is_for_digest, last_mail("sam").is_for_digest) == (False, True)
    assert "Veto it, if you object" in home_page(cast, val)


def test_a_digest_does_not_ask_for_an_answer_that_was_given(cast):
    User.objects.update(mail_frequency=MailFrequency.DAILY)
    proposal = proposed(cast, ())
    assert last_mail("sam").is_for_digest
    sign(cast.stakeholder, proposal)
    assert not Delivery.objects.filter(subject__startswith="Your answer is needed")
    assert "Sam approved" in last_mail("ada").subject


def test_a_digest_does_not_ask_an_approver_who_waits_for_the_others(cast):
    cast.person("Val", Role.STAKEHOLDER)
    User.objects.update(mail_frequency=MailFrequency.DAILY)
    gate(cast, is_always_signed=True, quorum=2)
    sign(cast.stakeholder, proposed(cast))
    assert Delivery.objects.get(subject__startswith="Your answer is needed").user.name == "Val"


def test_a_digest_offers_no_waiver_of_a_proposal_that_was_withdrawn(cast):
    User.objects.update(mail_frequency=MailFrequency.DAILY)
    gate(cast, "operations")
    decision = voted(cast)
    answer(cast, decision, 1, has_operator="no")
    proposal = propose(cast, decision)
    offers = Delivery.objects.filter(subject__startswith="You can waive")
    assert offers.exists()
    proposals.withdraw(actor=cast.admin, decision_id=decision.pk, digest=proposal.digest)
    assert not offers.exists()
