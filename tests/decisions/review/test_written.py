import re
from datetime import UTC, datetime, timedelta
from importlib import import_module

import pytest
from django.apps import apps
from django.db.models import F
from django.urls import reverse
from django.utils import timezone
from django.utils.html import strip_tags

from branchwise.accounts import actions as accounts
from branchwise.accounts.models import Delivery, Event, MailFrequency, Role, User
from branchwise.common import times
from branchwise.common.errors import Refused
from decisions import tasks
from decisions.approval import outcomes
from decisions.domain.ballots import BallotKind
from decisions.domain.meetings import MeetingOutcome
from decisions.models import ActionItem, Decision, Visit
from decisions.options import comments, criteria, nodes, reasons
from decisions.review import meetings, rounds, visits, written
from tests.support.approvals import home_page, propose
from tests.support.cast import browser_of, room


def in_days(days):
    return timezone.now() + timedelta(days=days)


@pytest.fixture
def decision(cast, settings):
    settings.SENDS_MAIL = True
    cast.nia = cast.person("Nia", Role.MEMBER)
    cast.lea = cast.person("Lea", Role.MEMBER)
    return cast.decision({"Kafka": 8, "SQS": 7}, context="We are six.")


@pytest.fixture
def led(cast, decision):
    """Ada has asked Max, Nia and Sam, a stakeholder. Lea is not asked."""
    about = {"actor": cast.admin, "decision_id": decision.pk}
    reviewers = [cast.member, cast.nia, cast.stakeholder]
    written.ask_for_review(reviewers=reviewers, deadline=in_days(2), note="Mind the cost.", **about)
    return about


def mailed(words):
    found = Delivery.objects.filter(subject__contains=words).order_by("email")
    return [each.email[:3] for each in found]


def page(user, decision):
    return browser_of(user).get(reverse("decide", args=[decision.pk])).text


def post(user, route, decision, *more, **fields):
    return browser_of(user).post(reverse(route, args=[decision.pk, *more]), fields)


def run_out(decision):
    now = timezone.now()
    decision.meetings.update(deadline=now, remind_at=now)
    decision.ballots.update(closes_at=now)
    tasks.chase()
    tasks.chase()


def visit(user, decision, after=visits.SAME_VISIT):
    """What the page says is new. A browser then notes the visit."""
    if after:
        Visit.objects.filter(user=user).update(at=F("at") - after)
        decision.comments.update(written_at=F("written_at") - after)
    news = re.search(r'id="since-last-visit".*?</section>', page(user, decision), re.DOTALL)
    post(user, "mark_review_seen", decision, revision=room(decision).decision.revision)
    return " ".join(strip_tags(news[0]).split()) if news else ""


# Asking.


def test_positions_are_open_from_the_start_with_a_quorum_of_those_asked(cast, decision, led):
    tally = room(decision).count.tally
    assert (tally.awaited, tally.quorum, tally.is_blind) == (("Max", "Sam", "Nia"), 2, True)
    for said in ("Ada asks for your review", "Mind the cost.", "We are six.", "Cast my vote"):
        assert said in page(cast.member, decision)
    assert "Cast my vote" not in page(cast.lea, decision)


def test_only_those_asked_are_mailed_and_awaited(cast, decision, led):
    assert mailed("") == ["max", "nia", "sam"]
    assert "Give your review" in home_page(cast, cast.stakeholder)
    assert "Waiting on me" not in home_page(cast, cast.lea)
    cast.vote(decision, cast.member, option=1)
    assert "Waiting for Sam, Nia to review it" in strip_tags(home_page(cast, cast.lea))


def test_a_deadline_is_typed_in_the_drivers_zone(cast, decision):
    User.objects.filter(pk=cast.admin.pk).update(time_zone="Asia/Kolkata")
    day = in_days(3).date()
    post(cast.admin, "ask_for_review", decision, reviewers=cast.nia.pk, deadline=f"{day}T17:00")
    assert room(decision).meeting.deadline == datetime(*day.timetuple()[:3], 11, 30, tzinfo=UTC)


def test_a_single_option_is_put_to_consent(cast):
    decision = cast.decision({"Black": 8})
    about = {"actor": cast.admin, "decision_id": decision.pk}
    written.ask_for_review(reviewers=[cast.member], deadline=in_days(1), **about)
    assert room(decision).ballot.kind == BallotKind.CONSENT


@pytest.mark.parametrize(
    ("people", "days", "refusal"),
    [
        ([], 1, "at least one"),
        (["viewer"], 1, "can be asked"),
        (["outsider"], 1, "can be asked"),
        (["member"], -1, "has passed"),
        (["member"], 91, "90 days"),
    ],
)
def test_a_review_that_could_not_work_is_refused(cast, decision, people, days, refusal):
    about = {"actor": cast.admin, "decision_id": decision.pk, "deadline": in_days(days)}
    with pytest.raises(Refused, match=refusal):
        written.ask_for_review(reviewers=[getattr(cast, each) for each in people], **about)
    assert not decision.meetings.exists()


def test_asking_more_people_raises_the_quorum(cast, decision, led):
    written.add_reviewers(reviewers=[cast.lea, cast.nia], **led)
    cast.vote(decision, cast.lea, option=1)
    assert (room(decision).ballot.electorate, room(decision).ballot.quorum) == (4, 3)
    assert mailed("asks for your review") == ["lea", "max", "nia", "sam"]


def test_removing_those_who_cannot_answer_lowers_the_quorum(cast, decision, led):
    cast.vote(decision, cast.member, option=1)
    cast.nia.memberships.all().delete()
    for each in (cast.nia, cast.stakeholder):
        post(cast.admin, "remove_reviewer", decision, each.pk)
    assert mailed("no longer needs") == ["sam"]
    assert "Waiting on me" not in home_page(cast, cast.stakeholder)
    run_out(decision)
    assert room(decision).results[0].winners == {1}


def test_an_answer_cannot_be_removed_with_its_reviewer(cast, decision, led):
    cast.vote(decision, cast.member, option=1)
    with pytest.raises(Refused, match="the answer stands"):
        written.remove_reviewer(user_id=cast.member.pk, **led)


def test_the_last_reviewer_cannot_be_removed(cast, decision, led):
    for each in (cast.member, cast.nia):
        written.remove_reviewer(user_id=each.pk, **led)
    with pytest.raises(Refused, match="Nobody would be left"):
        written.remove_reviewer(user_id=cast.stakeholder.pk, **led)


# Taking part.


def test_a_stakeholder_asks_and_answers_only_where_they_are_a_reviewer(cast, decision, led):
    other = cast.decision({"Redis": 8, "Memcached": 7})
    question = {"part": "question", "text": "What does it cost?", "is_concern": "on"}
    assert post(cast.stakeholder, "comment_on_part", other, **question).status_code == 404

    post(cast.stakeholder, "comment_on_part", decision, **question)
    post(cast.stakeholder, "close_concern", decision, decision.comments.get().pk)
    post(cast.stakeholder, "vote", decision, 1, option=2)
    assert decision.comments.get().concern == "resolved"
    assert room(decision).count.tally.turnout == 1


def test_a_question_reaches_the_driver_and_its_answer_the_asker(cast, decision, led):
    Delivery.objects.all().delete()
    asked = comments.add_comment(actor=cast.stakeholder, decision_id=decision.pk, text="How much?")
    comments.reply(comment_id=asked.pk, text="$90 a month.", **led)
    assert (mailed("Sam commented"), mailed("Ada replied")) == (["ada"], ["sam"])
    link = browser_of(cast.stakeholder).get(reverse("thread", args=[decision.pk, asked.pk]))
    assert link.url == f"/decisions/{decision.pk}/decide/#said-{asked.pk}"


def test_the_driver_hears_once_that_everyone_has_answered(cast, decision, led):
    for each in (cast.member, cast.nia, cast.stakeholder, cast.nia):
        cast.vote(decision, each, option=1)
    assert mailed("Everyone has answered") == ["ada"]


def test_a_new_round_is_for_the_same_people_and_deadline(cast, decision, led):
    rounds.repeat(round=1, **led)
    now = room(decision)
    assert (now.ballot.electorate, now.ballot.closes_at) == (3, now.meeting.deadline)


# Coming back.


def test_coming_back_shows_what_changed_and_then_no_more(cast, decision, led):
    assert visit(cast.member, decision) == ""
    nodes.edit(number=1, version=1, name="Kafka", description="Three brokers.", **led)
    reasons.add_reason(number=2, is_for=False, text="No replay.", **led)
    comments.add_comment(text="Is Friday too soon?", **led)
    written.extend(deadline=in_days(4), **led)

    news = visit(cast.member, decision)
    for said in ("Now: Three brokers.", "Against “SQS” Now: No replay.", "too soon?", "has moved"):
        assert said in news
    assert visit(cast.member, decision) == ""


def test_ones_own_edits_are_no_news(cast, decision, led):
    visit(cast.member, decision)
    own = {"actor": cast.member, "decision_id": decision.pk}
    reasons.add_reason(number=2, is_for=False, text="No replay.", **led)
    reasons.add_reason(number=2, is_for=True, text="Nothing to run.", **own)
    nodes.edit(number=1, version=1, name="Kafka", description="Three brokers.", **own)
    news = visit(cast.member, decision)
    assert "No replay." in news and "Nothing to run." not in news and "brokers" not in news


def test_a_reload_keeps_the_news(cast, decision, led):
    visit(cast.member, decision)
    cast.add(decision, "NATS")
    assert "NATS" in visit(cast.member, decision)
    for _ in range(2):
        assert "NATS" in visit(cast.member, decision, after=None)
    assert Visit.objects.count() == 2
    assert visit(cast.member, decision) == ""


def test_no_score_or_vote_is_news_before_or_after_the_close(cast, decision, led):
    visit(cast.member, decision)
    cast.score(decision, 2, 9.5)
    cast.vote(decision, cast.nia, "A secret", option=2)
    assert visit(cast.member, decision) == ""
    cast.close_round(decision)
    assert visit(cast.member, decision) == ""


def test_a_visit_that_is_noted_late_hides_nothing(cast, decision, led):
    visit(cast.member, decision)
    opened_at = room(decision).decision.revision
    cast.add(decision, "NATS")
    post(cast.member, "mark_review_seen", decision, revision=opened_at)
    assert "The option “NATS”" in visit(cast.member, decision)


# Following it up.


def test_a_nudge_reaches_those_who_have_yet_to_answer_once_an_hour(cast, decision, led):
    cast.vote(decision, cast.member, option=1)
    written.nudge(user_id=cast.nia.pk, **led)
    written.nudge(**led)
    with pytest.raises(Refused, match="less than an hour"):
        written.nudge(**led)
    assert mailed("is waiting") == ["nia", "sam"]


def test_a_reviewer_cannot_nudge_or_extend(cast, decision, led):
    with pytest.raises(Refused, match="leads this review"):
        written.nudge(actor=cast.member, decision_id=decision.pk)
    with pytest.raises(Refused, match="leads this review"):
        written.extend(actor=cast.member, decision_id=decision.pk, deadline=in_days(3))


def test_those_who_have_not_answered_are_reminded_once(cast, decision, led):
    cast.vote(decision, cast.member, option=1)
    decision.meetings.update(remind_at=timezone.now())
    tasks.chase()
    tasks.chase()
    assert mailed("soon") == ["nia", "sam"]


def test_with_a_quorum_it_closes_at_the_deadline_and_waits_on_the_driver(cast, decision, led):
    for each in (cast.member, cast.nia):
        cast.vote(decision, each, option=2)
    run_out(decision)
    assert room(decision).results[0].winners == {2}
    assert Delivery.objects.filter(email=cast.admin.email).count() == 1
    assert "Conclude the review" in home_page(cast, cast.admin)


def test_a_decider_who_is_not_the_driver_hears_that_the_answers_are_in(cast, decision, led):
    Decision.objects.update(decider=cast.lea)
    cast.close_round(decision)
    assert mailed("closed the answers") == ["lea"]
    assert "Conclude the review" in home_page(cast, cast.lea)


def test_without_a_quorum_it_stays_blind_until_a_late_answer_makes_one(cast, decision, led):
    cast.vote(decision, cast.member, "A secret", option=2)
    run_out(decision)
    assert mailed("too few answers") == ["ada"]
    assert "A secret" not in page(cast.admin, decision)
    cast.vote(decision, cast.nia, option=2)
    tasks.chase()
    assert "A secret" in page(cast.admin, decision)


def test_extending_moves_the_close_of_the_answers(cast, decision, led):
    later = in_days(5)
    written.extend(deadline=later, **led)
    assert room(decision).ballot.closes_at == later
    with pytest.raises(Refused, match="after the present deadline"):
        written.extend(deadline=in_days(4), **led)


def test_extending_after_the_close_keeps_the_answers_that_were_given(cast, decision, led):
    for each in (cast.member, cast.nia):
        cast.vote(decision, each, option=2)
    run_out(decision)
    written.extend(deadline=in_days(1), **led)
    tally = room(decision).count.tally
    assert (tally.turnout, tally.awaited, tally.is_blind) == (2, ("Sam",), True)
    assert mailed("extended") == ["sam"]


# Its end.


def test_an_action_can_be_due_on_a_day_that_has_passed_only_on_the_server(
    cast, decision, led, settings
):
    settings.TIME_ZONE, cast.admin.time_zone = "Pacific/Kiritimati", "Pacific/Pago_Pago"
    today = times.today(cast.admin.time_zone)
    meetings.add_action(text="Price it.", owner=cast.member, due_on=today, **led)
    assert room(decision).meeting.action_items.get().due_on < timezone.localdate()


def test_the_minutes_say_who_was_asked_and_who_took_part(cast, decision, led):
    cast.vote(decision, cast.member, option=1)
    comments.add_comment(actor=cast.nia, decision_id=decision.pk, text="Why now?")
    cast.close_round(decision)
    propose(cast, decision)
    minutes = browser_of(cast.viewer).get(f"/decisions/{decision.pk}/minutes/1.md").text
    assert "Asked: Max, Nia, Sam\n- Took part: Ada, Max, Nia\n" in minutes


def test_visits_are_forgotten_when_it_ends(cast, decision, led):
    visit(cast.member, decision)
    assert Visit.objects.exists()
    outcomes.conclude(outcome=MeetingOutcome.REWORK, note="Price it.", **led)
    assert not Visit.objects.exists()


@pytest.mark.parametrize("has_round", [True, False])
def test_a_review_that_the_last_release_started_carries_on(cast, decision, has_round):
    meetings.start(actor=cast.admin, decision_id=decision.pk)
    if has_round:
        cast.open_round(decision)
    decision.meetings.update(deadline=in_days(2))
    import_module("decisions.migrations.0023_reviewers_of_open_reviews").ask_the_team(apps, None)

    old_link = browser_of(cast.member).get(f"/decisions/{decision.pk}/meeting/", follow=True)
    assert "Yet to answer" in old_link.text
    if not has_round:
        assert "Open the vote" in page(cast.admin, decision)
        post(cast.admin, "open_ballot", decision, kind="pick", visibility="nothing")
    cast.vote(decision, cast.member, option=1)
    assert room(decision).count.tally.awaited == ("Ada", "Nia", "Lea")


def test_a_review_whose_answers_are_in_can_go_on_as_a_meeting(cast, decision, led):
    for voter in (cast.member, cast.nia):
        post(voter, "vote", decision, 1, option=2)
    with pytest.raises(Refused, match="Close them first"):
        written.take_to_meeting(**led)
    run_out(decision)
    with pytest.raises(Refused, match="leads this review"):
        written.take_to_meeting(actor=cast.lea, decision_id=decision.pk)
    shown = page(cast.admin, decision)
    assert "Take it to a meeting" in shown and "written review, due" not in shown

    post(cast.admin, "start_meeting", decision, after_review="on")

    state = room(decision)
    assert [each.sentence for each in state.minutes] == ["Ada took it to a meeting."]
    assert (state.meeting.is_written, state.meeting.step, state.voted_for) == (False, "read", 2)


def demote(user):
    user.memberships.update(role=Role.VIEWER)


def test_a_leader_who_was_demoted_is_neither_named_nor_waited_for(cast, decision):
    about = {"actor": cast.lea, "decision_id": decision.pk}
    written.ask_for_review(reviewers=[cast.member, cast.lea], deadline=in_days(2), **about)
    cast.vote(decision, cast.member, option=1)
    assert "Lea leads" in strip_tags(page(cast.member, decision))
    assert "Lea to review" in " ".join(strip_tags(home_page(cast, cast.member)).split())
    set_role(cast, cast.lea, Role.VIEWER)
    assert "Nobody leads the review now" in strip_tags(page(cast.member, decision))
    assert "Lea leads" not in strip_tags(
        browser_of(cast.member).get(reverse("tree", args=[decision.pk])).text
    )
    assert "a member to conclude" in " ".join(strip_tags(home_page(cast, cast.member)).split())


def test_what_waited_on_someone_who_was_demoted_waits_on_others(cast, decision, led):
    meetings.add_action(text="Price it", owner=cast.lea, due_on=in_days(9).date(), **led)
    outcomes.conclude(outcome=MeetingOutcome.POSTPONE, note="No", until=in_days(9).date(), **led)
    Decision.objects.update(decider=cast.lea, resume_on=in_days(-2).date())
    assert "Price it" not in home_page(cast, cast.admin)
    assert "Take it up again" not in home_page(cast, cast.member)
    demote(cast.lea)
    assert "Left by Lea: Price it" in home_page(cast, cast.admin)
    assert "Price it" not in home_page(cast, cast.member)
    assert "Take it up again" in home_page(cast, cast.member)


def test_a_digest_asks_only_for_the_round_that_is_still_open(cast, decision):
    User.objects.update(mail_frequency=MailFrequency.DAILY)
    about = {"actor": cast.admin, "decision_id": decision.pk}
    written.ask_for_review(reviewers=[cast.member], deadline=in_days(4), **about)
    assert mailed("asks for your review") == ["max"]
    rounds.repeat(round=1, **about)
    assert (mailed("asks for your review"), mailed("vote is needed")) == ([], ["max"])
    cast.close_round(decision)
    assert not mailed("vote is needed")


def set_role(cast, person, role):
    accounts.change_role(actor=cast.admin, team_id=cast.team.pk, user_id=person.pk, role=role)


def counted(decision):
    tally = room(decision).tallies[0]
    return tally.turnout, tally.quorum, tally.electorate, tally.awaited


def test_a_leaver_stops_counting_unless_they_have_voted(cast, decision, led):
    cast.vote(decision, cast.member, option=1)
    accounts.remove(actor=cast.admin, team_id=cast.team.pk, user_id=cast.member.pk)
    assert counted(decision) == (1, 2, 3, ("Sam", "Nia"))
    accounts.deactivate(actor=cast.admin, user_id=cast.nia.pk)
    assert counted(decision) == (1, 2, 2, ("Sam",))
    set_role(cast, cast.stakeholder, Role.VIEWER)
    assert counted(decision) == (1, 1, 1, ())


def test_a_voter_who_comes_back_restores_the_chosen_quorum(cast, decision):
    cast.open_round(decision, quorum=4)
    set_role(cast, cast.nia, Role.STAKEHOLDER)
    set_role(cast, cast.lea, Role.VIEWER)
    assert counted(decision) == (0, 2, 2, ("Ada", "Max"))
    for each in (cast.nia, cast.lea):
        set_role(cast, each, Role.MEMBER)
    cast.vote(decision, cast.nia, option=1)
    assert counted(decision) == (1, 4, 4, ("Ada", "Max", "Lea"))


def test_a_leaver_gives_a_closed_round_no_quorum(cast, decision, led):
    cast.vote(decision, cast.member, option=1)
    cast.close_round(decision)
    for each in (cast.nia, cast.stakeholder):
        set_role(cast, each, Role.VIEWER)
    assert counted(decision) == (1, 2, 3, ())


@pytest.mark.parametrize("has_voted", [False, True])
def test_an_anonymous_quorum_does_not_tell_whether_a_leaver_voted(cast, decision, has_voted):
    cast.open_round(decision, is_anonymous=True)
    cast.vote(decision, cast.nia if has_voted else cast.lea, option=1)
    set_role(cast, cast.nia, Role.VIEWER)
    assert counted(decision) == (1, 2, 4, ())
    assert "3 of 4" in strip_tags(home_page(cast, cast.member))


def test_an_upgrade_stops_counting_those_who_had_left(cast, decision, led):
    demote(cast.nia)
    import_module("decisions.migrations.0037_voters_who_leave").excuse_those_gone(apps, None)
    assert counted(decision) == (0, 2, 2, ("Max", "Sam"))


def test_a_digest_does_not_ask_a_reviewer_who_has_answered(cast, decision):
    User.objects.update(mail_frequency=MailFrequency.DAILY)
    cast.member.refresh_from_db()
    about = {"actor": cast.admin, "decision_id": decision.pk}
    written.ask_for_review(reviewers=[cast.member, cast.nia], deadline=in_days(4), **about)
    cast.vote(decision, cast.member, option=1)
    assert mailed("asks for your review") == ["nia"]


def test_the_mail_that_the_answers_were_closed_gives_no_deadline(cast, decision):
    written.ask_for_review(
        actor=cast.lea, decision_id=decision.pk, reviewers=[cast.member], deadline=in_days(2)
    )
    cast.close_round(decision)
    assert "Deadline" not in Delivery.objects.get(subject__contains="closed the answers").body


def test_the_same_change_from_two_tabs_is_one_line_of_history(cast, decision, led):
    meetings.add_action(text="Price it", owner=cast.lea, due_on=in_days(9).date(), **led)
    item, criterion = ActionItem.objects.get(), decision.criteria.first()
    nodes.park(number=2, reason="Too dear", **led)
    before = Event.objects.count()
    for _tab in range(2):
        meetings.mark_action(item_id=item.pk, is_done=True, **led)
        nodes.pin(number=1, is_pinned=True, **led)
        nodes.restore(number=2, **led)
        criteria.retire_criterion(criterion_id=criterion.pk, is_retired=True, **led)
        set_role(cast, cast.lea, Role.ADMIN)
    assert Event.objects.count() == before + 5
