from datetime import UTC, datetime, time, timedelta
from functools import partial

import pytest
from django.urls import reverse
from django.utils import timezone

from branchwise.accounts.models import Delivery, Membership, Role
from branchwise.accounts.tasks import deliver
from branchwise.common.errors import Refused
from branchwise.runs.models import Run
from decisions.approval import outcomes, people, proposals, signer_questions
from decisions.approval.quick import actions
from decisions.domain import gate_facts
from decisions.domain.adr.layouts import AdrLayout
from decisions.log import metrics
from decisions.models import Decision, Phase, Proposal, Record
from decisions.options import briefs, comments
from decisions.web.forms.quick import AskingForm
from tests.support import approvals, quick
from tests.support.api_calls import Script
from tests.support.approvals import Answer
from tests.support.cast import at_once, browser_of, room
from tests.support.inboxes import receiving_mail, text_of
from tests.support.quick import REASON, TITLE, after_its_day, in_days

SAFE = {"sensitive_data": "no", "internet_facing": "no"}
UNRESTRICTED = SAFE | {"sensitive_data": "yes", "encrypted": "yes", "least_privilege": "no"}


@pytest.fixture
def mailbox(settings):
    with receiving_mail(settings) as received:
        yield received


def on(decision, actor):
    return {"actor": actor, "decision_id": decision.pk}


def latest(decision):
    return decision.proposals.first()


def page(user, decision):
    return browser_of(user).get(f"/decisions/{decision.pk}/decide/").text


def subjects(mailbox, person):
    deliver()
    return [each["Subject"] for each in mailbox.to(person.email)]


# The clock and the record.


def test_silence_accepts_it_as_one_paragraph_that_says_who_was_asked(cast, mailbox):
    decision = quick.start(cast, asked=[cast.member, cast.stakeholder])
    actions.agree(version=1, **on(decision, cast.member))
    deliver()
    record = after_its_day(decision)
    assert (record.title, record.status, record.number) == (TITLE, "accepted", 1)
    assert record.body == (
        f"## Decision\n\n{TITLE}. Why: {REASON}. Ada proposed this, and asked Max and Sam. "
        "It was accepted without objection. Max agreed."
    )
    assert not Run.objects.exists()


@pytest.mark.parametrize("layout", AdrLayout)
def test_no_form_of_its_adr_has_a_matrix_or_a_tree(cast, layout):
    decision = quick.start(cast)
    after_its_day(decision)
    written = browser_of(cast.viewer).get(f"/decisions/{decision.pk}/adr.md?layout={layout}").text
    assert "accepted without objection" in written and REASON in written
    assert "|" not in written and "mermaid" not in written and len(written.split()) < 110


def test_its_record_has_no_survey_and_lowers_no_measure_of_the_log(cast):
    record = after_its_day(quick.start(cast))
    assert (
        'id="survey"'
        not in browser_of(cast.member).get(record.get_absolute_url(), follow=True).text
    )
    assert [each.name for each in metrics.for_team(cast.team.pk) if each.is_met is False] == []


def test_nothing_accepts_it_before_its_day(cast):
    decision = quick.start(cast)
    actions.agree(version=1, **on(decision, cast.member))
    actions.chase()
    with pytest.raises(Refused, match="quick proposal"):
        proposals.record_unsigned(**approvals.about(latest(decision), cast.admin))
    assert not Record.objects.exists()


def test_its_day_ends_in_the_proposers_time_zone(cast):
    cast.admin.time_zone = "Asia/Tokyo"
    decision = quick.start(cast, accept_on=in_days(5))
    assert quick.accepts_at(decision) == datetime.combine(in_days(5), time(14, 59), UTC)


@pytest.mark.parametrize("days", [-1, 0, 91])
def test_its_day_leaves_time_to_object_and_is_not_far_off(cast, days):
    with pytest.raises(Refused, match="Choose"):
        quick.start(cast, accept_on=in_days(days))


def test_after_downtime_two_schedulers_accept_it_once(transactional_db, cast):
    decision = quick.start(cast)
    quick.run_out(decision, ago=timedelta(days=9))
    assert at_once(actions.chase, actions.chase) == [None, None]
    assert cast.team.events.filter(summary="recorded the decision").count() == 1


def test_a_last_second_objection_either_stops_it_or_is_refused(transactional_db, cast):
    decision = quick.start(cast)
    quick.run_out(decision)
    _, refusal = at_once(actions.chase, partial(quick.object_to, decision, cast.member))
    assert Record.objects.exists() == bool(refusal) != decision.comments.exists()


# Who is asked, and who was reached.


def test_the_other_members_are_asked_unless_the_proposer_chooses(cast):
    assert list(quick.start(cast).quick.asked.all()) == [cast.member]


@pytest.mark.parametrize("who", ["viewer", "outsider", "admin", None])
def test_somebody_must_be_asked_who_could_object(cast, who):
    with pytest.raises(Refused, match="Ask"):
        quick.start(cast, asked=[getattr(cast, who)] if who else [])
    assert not Decision.objects.exists()


def test_the_record_says_when_there_was_nobody_to_ask(cast):
    Membership.objects.filter(user__in=[cast.member, cast.stakeholder]).delete()
    assert "had nobody else to ask" in after_its_day(quick.start(cast)).body


def test_the_record_says_when_no_mail_was_sent(cast):
    assert "No mail went to Max" in after_its_day(quick.start(cast)).body


def test_the_record_names_those_who_were_not_reached(cast, mailbox):
    kim = cast.person("Kim", Role.MEMBER)
    mailbox.unknown.add(cast.member.email)
    decision = quick.start(cast, asked=[cast.member, cast.stakeholder, kim])
    deliver()
    assert "No such mailbox" in page(cast.admin, decision)
    kim.memberships.all().delete()
    body = after_its_day(decision).body
    assert "The mail to Max was not delivered" in body and "Kim could no longer answer" in body


@pytest.mark.parametrize("mail", ["refused", "unsent", "sent too late"])
def test_it_is_put_off_when_it_has_reached_nobody(cast, mailbox, mail):
    decision = quick.start(cast)
    if mail == "refused":
        mailbox.unknown.add(cast.member.email)
        deliver()
    quick.run_out(decision)
    if mail == "sent too late":
        deliver()
    actions.chase()
    assert not Record.objects.exists()
    assert quick.accepts_at(decision) > timezone.now() + timedelta(hours=23)
    assert "Nobody could be reached" in subjects(mailbox, cast.admin)[-1]


def test_it_waits_on_those_asked_until_they_answer_and_never_on_its_proposer(cast):
    decision = quick.start(cast)
    assert "Any objection?" in approvals.home_page(cast, cast.member)
    assert "Waiting on me" not in approvals.home_page(cast, cast.admin)
    actions.agree(version=1, **on(decision, cast.member))
    assert "Waiting on me" not in approvals.home_page(cast, cast.member)


# Objections, edits and withdrawal.


def test_an_objection_stops_the_clock_and_waits_on_the_proposer(cast, mailbox):
    decision = quick.start(cast)
    quick.object_to(decision, cast.stakeholder)
    deliver()
    assert after_its_day(decision) is None
    assert "It reorders imports." in text_of(mailbox.to(cast.admin.email, "Sam objected")[0])
    shown = approvals.home_page(cast, cast.admin)
    assert "See the objection" in shown and "Max" not in shown


def test_a_stakeholder_can_argue_their_objection_and_resolve_it_once_it_is_grown(cast):
    decision = quick.start(cast)
    quick.object_to(decision, cast.stakeholder)
    theirs = {"comment_id": decision.comments.get().pk, **on(decision, cast.stakeholder)}
    comments.reply(text="It broke our build.", **theirs)
    actions.grow(**on(decision, cast.admin))
    comments.close_concern(note="", **theirs)
    assert room(decision).concerns == ()


def test_a_question_reaches_the_proposer_and_the_reply_whoever_asked(cast, mailbox):
    decision = quick.start(cast)
    asked = comments.add_comment(text="Which version?", number=1, **on(decision, cast.member))
    comments.reply(comment_id=asked.pk, text="The latest.", **on(decision, cast.admin))
    assert subjects(mailbox, cast.admin) == [f"Max commented: {TITLE}"]
    assert subjects(mailbox, cast.member)[-1] == f"Ada replied: {TITLE}"


def test_the_proposer_cannot_overrule_an_objection(cast):
    decision = quick.start(cast)
    quick.object_to(decision, cast.member)
    objection = decision.comments.get().pk
    with pytest.raises(Refused, match="quick proposal"):
        comments.close_concern(comment_id=objection, note="No.", **on(decision, cast.admin))


def test_withdrawing_the_last_objection_leaves_the_others_time(cast):
    decision = quick.start(cast)
    for each in (cast.member, cast.stakeholder):
        quick.object_to(decision, each)
    actions.withdraw_objection(**on(decision, cast.member))
    assert after_its_day(decision) is None
    actions.withdraw_objection(**on(decision, cast.stakeholder))
    assert quick.accepts_at(decision) > timezone.now() + timedelta(hours=23)
    body = after_its_day(decision).body
    assert "Max and Sam objected at first" in body and "without objection" not in body


def test_an_edit_tells_those_asked_and_leaves_them_time(cast, mailbox):
    decision = quick.start(cast)
    actions.agree(version=1, **on(decision, cast.member))
    quick.run_out(decision)
    quick.edit(cast, decision, title="Format with Black")
    assert quick.accepts_at(decision) > timezone.now() + timedelta(hours=23)
    assert subjects(mailbox, cast.member)[-1] == "Ada changed the proposal: Format with Black"
    record = after_its_day(decision)
    assert record.title == "Format with Black" and "agreed" not in record.body


def test_an_edit_that_changes_nothing_tells_nobody(cast, mailbox):
    decision = quick.start(cast)
    quick.edit(cast, decision)
    assert Delivery.objects.count() == decision.proposals.count() == 1


def test_agreeing_to_an_earlier_wording_is_refused(cast):
    decision = quick.start(cast)
    quick.edit(cast, decision, reason="It is fast")
    with pytest.raises(Refused, match="edited meanwhile"):
        actions.agree(version=1, **on(decision, cast.member))


def test_the_full_decisions_editors_cannot_change_it_unannounced(cast):
    with pytest.raises(Refused, match="quick proposal"):
        briefs.write(field="context", text="Other", **on(quick.start(cast), cast.admin))


def test_only_its_proposer_withdraws_it(cast):
    decision = quick.start(cast)
    with pytest.raises(Refused, match="Only Ada"):
        actions.withdraw(**on(decision, cast.member))
    with pytest.raises(Refused, match="quick proposal"):
        proposals.withdraw(**approvals.about(latest(decision), cast.member))


def test_a_withdrawn_one_tells_those_asked_and_is_accepted_only_if_proposed_again(cast, mailbox):
    decision = quick.start(cast)
    actions.withdraw(**on(decision, cast.admin))
    assert "Ada withdrew" in subjects(mailbox, cast.member)[-1]
    assert after_its_day(decision) is None
    assert TITLE not in approvals.home_page(cast, cast.member)
    assert "was withdrawn" in browser_of(cast.member).get(f"/decisions/{decision.pk}/adr.md").text
    quick.edit(cast, decision)
    deliver()
    assert after_its_day(decision)


def test_a_withdrawn_one_cannot_be_reopened_unannounced(cast):
    decision = quick.start(cast)
    actions.withdraw(**on(decision, cast.admin))
    with pytest.raises(Refused, match="Propose it again"):
        outcomes.reopen(**on(decision, cast.member))


def test_growing_it_keeps_everything_and_ends_the_clock(cast):
    decision = quick.start(cast)
    quick.object_to(decision, cast.member)
    for _ in range(2):
        actions.grow(**on(decision, cast.member))
    grown = room(decision)
    assert (grown.graph.brief.question, grown.graph.brief.context) == (TITLE, REASON)
    assert [each.name for each in grown.graph.options] == [TITLE]
    assert [(each.by, each.option) for each in grown.concerns] == [("Max", 1)]
    assert after_its_day(decision) is None
    cast.score(decision, cast.add(decision, "Black"), 8)
    proposal = approvals.propose(cast, decision, option=2)
    assert [each.name for each in proposal.snapshot.gates] == ["Decision readiness"]


# Gates.


@pytest.mark.parametrize(
    "rules", [{}, {"checkpoint": "explore"}, {"decision_types": ["data_model"]}]
)
def test_silence_never_answers_a_gate_wherever_it_stands(cast, rules):
    approvals.gate(cast, "security", **rules)
    decision = quick.start(cast)
    assert after_its_day(decision) is None
    approvals.sign(cast.stakeholder, latest(decision))
    assert "Sam approved" in Record.objects.get().body


def test_a_gate_is_told_no_type_or_complexity_that_nobody_chose(cast):
    told = gate_facts.derived(latest(quick.start(cast)).snapshot)
    assert (told["complexity"], told["decision_type"]) == (None, None)


def test_a_signature_does_not_cut_the_time_to_object(cast):
    approvals.gate(cast, "security")
    decision = quick.start(cast)
    approvals.sign(cast.stakeholder, latest(decision))
    assert not Record.objects.exists()
    assert after_its_day(decision)


def test_a_signature_does_not_override_an_objection(cast):
    approvals.gate(cast, "security")
    decision = quick.start(cast)
    quick.object_to(decision, cast.member)
    quick.run_out(decision)
    approvals.sign(cast.stakeholder, latest(decision))
    assert not Record.objects.exists()


@pytest.mark.parametrize(("key", "is_exempt"), [("security", True), ("readiness", False)])
def test_an_admin_chooses_which_gates_exempt_it(cast, key, is_exempt):
    gate = approvals.gate(cast, key)
    fields = {"checkpoint": "approve", "quorum": 1, "exempts_quick": "on" * is_exempt}
    browser_of(cast.admin).post(gate.get_absolute_url(), fields)
    assert bool(after_its_day(quick.start(cast))) == is_exempt


def test_a_gate_that_was_switched_on_meanwhile_applies(cast):
    decision = quick.start(cast)
    approvals.gate(cast, "security")
    assert after_its_day(decision) is None
    assert [each.name for each in latest(decision).snapshot.gates] == ["Security"]


def test_the_proposer_is_told_once_that_it_waits_at_a_gate(cast, mailbox):
    approvals.gate(cast, "security")
    decision = quick.start(cast)
    deliver()
    after_its_day(decision)
    actions.chase()
    assert subjects(mailbox, cast.admin) == [f"Nobody objected, but it waits for approval: {TITLE}"]


def test_answering_a_gates_facts_lets_it_pass_and_keeps_its_author(cast):
    approvals.gate(cast, "security")
    decision = quick.start(cast)
    actions.answer_gates(answers=SAFE, **on(decision, cast.member))
    assert latest(decision).submitted_by == cast.admin
    assert after_its_day(decision)


def test_a_veto_holds_until_it_is_waived_and_then_the_clock_still_counts(cast):
    approvals.gate(cast, "security")
    decision = quick.start(cast)
    actions.answer_gates(answers=UNRESTRICTED, **on(decision, cast.admin))
    quick.object_to(decision, cast.member)
    approvals.sign(cast.stakeholder, latest(decision), Answer.WAIVE)
    assert latest(decision).status == Proposal.Status.OPEN
    actions.withdraw_objection(**on(decision, cast.member))
    approvals.sign(cast.stakeholder, latest(decision))
    assert "vetoed proposal 2" in after_its_day(decision).body


def test_withdrawing_a_vetoed_one_ends_the_chance_of_a_waiver(cast):
    approvals.gate(cast, "security")
    decision = quick.start(cast)
    actions.answer_gates(answers=UNRESTRICTED, **on(decision, cast.admin))
    actions.withdraw(**on(decision, cast.admin))
    with pytest.raises(Refused, match="Withdrawn"):
        approvals.sign(cast.stakeholder, latest(decision), Answer.WAIVE)


def test_growing_it_puts_the_early_gates_ahead_of_it_again(cast):
    approvals.gate(cast, "security", checkpoint="explore")
    decision = quick.start(cast)
    actions.grow(**on(decision, cast.admin))
    with pytest.raises(proposals.HeldUp):
        cast.add(decision, "Black")
    assert room(decision).decision.phase == Phase.FRAME


def test_those_whom_a_gate_no_longer_needs_are_told(cast, mailbox):
    approvals.gate(cast, "security")
    actions.answer_gates(answers=SAFE, **on(quick.start(cast), cast.admin))
    assert "no longer needed" in subjects(mailbox, cast.stakeholder)[-1]


def test_it_waits_on_those_asked_while_a_veto_could_be_waived(cast):
    approvals.gate(cast, "security")
    actions.answer_gates(answers=UNRESTRICTED, **on(quick.start(cast), cast.admin))
    assert "Any objection?" in approvals.home_page(cast, cast.member)


# Its own approvers.


def propose_by_form(cast, approvers):
    fields = {"title": TITLE, "reason": REASON, "accept_on": in_days(3), "asked": cast.member.pk}
    url = reverse("new_quick_proposal", args=[cast.team.pk])
    return browser_of(cast.admin).post(url, fields | {"approvers": approvers})


def test_it_waits_for_an_approver_who_can_ask_first(cast):
    propose_by_form(cast, "Sam")
    decision = Decision.objects.get()
    signer_questions.ask(
        text="Which version?", **approvals.about(latest(decision), cast.stakeholder)
    )
    assert "Which version?" in page(cast.admin, decision)
    assert after_its_day(decision) is None
    approvals.sign(cast.stakeholder, latest(decision))
    assert "Sam approved" in Record.objects.get().body


def test_its_proposer_cannot_be_its_approver(cast):
    assert "your own proposal" in propose_by_form(cast, "Ada").text
    assert not Decision.objects.exists()


def test_an_edit_changes_its_approvers(cast, mailbox):
    propose_by_form(cast, "Sam")
    decision = Decision.objects.get()
    quick.edit(cast, decision, approvers=[people.named_user(cast.member)])
    assert [each.name for each in latest(decision).signers.all()] == ["Max"]
    assert "no longer needed" in subjects(mailbox, cast.stakeholder)[-1]


# Addresses.


@pytest.mark.parametrize("tab", ["document", "tree", "compare"])
def test_the_other_tabs_lead_to_its_one_page(cast, tab):
    at = quick.start(cast).get_absolute_url()
    assert browser_of(cast.viewer).get(f"{at}{tab}/").url == f"{at}decide/"


def test_the_api_makes_one_and_answers_with_the_decision(cast):
    fields = {"title": TITLE, "reason": REASON, "accept_on": str(in_days(2))}
    made = Script(cast.admin).post(f"/teams/{cast.team.pk}/quick-proposals", fields)
    assert made.status_code == 201
    said = made.json()
    assert (said["title"], said["is_quick"], said["context"]) == (TITLE, True, REASON)
    assert said["accepts_at"].startswith(f"{in_days(2)}T23:59")


def test_the_api_names_the_field_of_a_day_that_has_passed(cast):
    fields = {"title": TITLE, "reason": REASON, "accept_on": "2020-01-01"}
    refusal = Script(cast.admin).post(f"/teams/{cast.team.pk}/quick-proposals", fields)
    assert refusal.status_code == 422 and "accept_on" in refusal.text


@pytest.mark.parametrize(
    ("typed", "stored", "title"),
    [("use npm", "", "Use npm"), ("iOS first", "", "iOS first"), ("use npm", "use npm", "use npm")],
)
def test_newly_typed_words_start_with_a_capital(cast, typed, stored, title):
    fields = {"title": typed, "reason": REASON, "accept_on": in_days(7)}
    form = AskingForm(cast.admin, cast.team.pk, fields, initial={"title": stored})
    assert form.is_valid() and form.cleaned_data["title"] == title


def test_a_signed_one_that_waits_for_its_day_says_so(cast):
    decision = quick.start(cast, approvers=[people.named_user(cast.stakeholder)])
    approvals.sign(cast.stakeholder, latest(decision))
    shown = page(cast.stakeholder, decision)
    assert "Signed" in shown and "It is accepted on its day" in shown
    assert "no signature" not in shown and "waits for others" not in shown


def test_an_objection_of_someone_who_left_stands_and_the_page_says_how_to_go_on(cast):
    decision = quick.start(cast)
    quick.object_to(decision, cast.member)
    Membership.objects.filter(user=cast.member).delete()
    assert "can no longer withdraw that" in page(cast.admin, decision)
    assert after_its_day(decision) is None


def test_an_objection_to_the_proposal_of_someone_who_left_waits_on_the_admins(cast):
    decision = quick.start(cast, by=cast.member)
    quick.object_to(decision, cast.stakeholder)
    assert "See the objection" not in approvals.home_page(cast, cast.admin)
    Membership.objects.filter(user=cast.member).delete()
    assert "See the objection" in approvals.home_page(cast, cast.admin)


def test_whoever_waives_a_veto_is_not_then_told_that_they_can_veto(cast, mailbox):
    approvals.gate(cast, "security", {"approver": ["Max"], "veto_holder": ["Sam"]})
    decision = quick.start(cast)
    actions.answer_gates(answers=UNRESTRICTED, **on(decision, cast.admin))
    approvals.sign(cast.stakeholder, latest(decision), Answer.WAIVE)
    assert subjects(mailbox, cast.stakeholder)[-1].startswith("You can waive a veto")


def test_a_grown_one_with_no_scores_does_not_claim_that_options_were_weighed(cast):
    decision = quick.start(cast)
    actions.grow(**on(decision, cast.admin))
    written = browser_of(cast.admin).get(f"/decisions/{decision.pk}/adr.md").text
    assert "People proposed the options." in written
