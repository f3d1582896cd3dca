from dataclasses import replace
from datetime import date, timedelta
from decimal import Decimal

import pytest
from django.utils import timezone

from branchwise.accounts.models import Delivery, Membership
from branchwise.common.errors import Refused
from decisions.approval import proposals
from decisions.domain.triggers import Side
from decisions.log import successors, triggers
from decisions.models import Record, Trigger
from decisions.web.presenters import inbox
from tests.support.approvals import propose, voted
from tests.support.cast import browser_of, room
from tests.support.records import LATENCY, accepted, imported, madr
from tests.support.search_runs import start


@pytest.fixture
def record(cast, settings):
    settings.SENDS_MAIL = True
    decision = voted(cast, context="We are five.", must_haves=[])
    decision.criteria.filter(name="Cost").update(weight=77, minimum=2)
    triggers.plan(actor=cast.member, decision_id=decision.pk, terms=LATENCY, site_url="http://here")
    return accepted(cast, decision)


def measure(cast, record, *readings):
    ids = {"actor": cast.member, "record_id": record.pk, "trigger_id": record.triggers.get().pk}
    for days_ago, value in readings:
        day = timezone.localdate() - timedelta(days=days_ago)
        trigger = triggers.add_reading(value=Decimal(value), taken_on=day, **ids)
    return trigger


def revisits(user):
    tasks = inbox.for_member(Membership.objects.get(user=user))
    return [each.title for each in tasks if each.label == "Revisit it"]


@pytest.mark.parametrize(
    ("terms", "readings", "fires"),
    [
        (LATENCY, {8: 501, 1: 600}, True),
        (LATENCY, {7: 501, 1: 600}, False),
        (LATENCY, {9: 600, 5: 500, 1: 600}, False),
        (LATENCY, {20: 400, 19: 600, 1: 600}, False),
        (replace(LATENCY, window_days=0), {1: 501}, True),
        (replace(LATENCY, window_days=0, side=Side.BELOW), {1: 501}, False),
        (replace(LATENCY, window_days=0, side=Side.BELOW), {1: -3}, True),
        (LATENCY, {}, False),
    ],
)
def test_it_fires_when_the_latest_unbroken_breach_spans_its_window(terms, readings, fires):
    dated = [(date(2026, 1, day), Decimal(value)) for day, value in readings.items()]
    assert terms.fires_on(dated) == fires


def test_the_owner_is_told_once(cast, record):
    assert not measure(cast, record, (0, 700)).fired_on
    assert measure(cast, record, (8, 600), (0, 800)).fired_on
    (mail,) = Delivery.objects.filter(subject__startswith="Time to revisit")
    assert mail.email == cast.admin.email
    assert f"http://here{record.get_absolute_url()}" in mail.body and "700 ms" in mail.body
    assert (revisits(cast.admin), revisits(cast.member)) == (["1. Use Kafka"], [])


def test_an_owner_who_has_left_is_not_said_to_be_told(cast, record):
    Record.objects.update(owner=cast.member)
    admin, url = browser_of(cast.admin), record.get_absolute_url()
    assert "we tell Max" in admin.get(url).text
    cast.member.memberships.all().delete()
    assert "we tell the admins" in admin.get(url).text


def test_an_amount_of_money_has_its_sign_first():
    assert "above $500 a month for" in str(replace(LATENCY, unit="$ a month"))


def test_a_day_fires_by_itself_and_is_spent_once_it_is_answered(cast):
    record = accepted(cast)
    fields = {"category": "business", "metric": "The contract ends", "due_on": "2999-01-01"}
    browser_of(cast.member).post(f"/records/{record.pk}/triggers/", fields)
    triggers.fire_due()
    assert revisits(cast.admin) == []

    Trigger.objects.update(due_on=timezone.localdate())
    triggers.fire_due()
    triggers.fire_due()
    assert record.addenda.filter(text__contains="fired").count() == len(revisits(cast.admin)) == 1
    ids = {"record_id": record.pk, "trigger_id": Trigger.objects.get().pk}
    triggers.stand_by(actor=cast.admin, why="We renewed it.", **ids)
    triggers.fire_due()
    assert revisits(cast.admin) == []


def test_after_an_answer_only_new_readings_count(cast, record):
    trigger = measure(cast, record, (9, 600), (1, 600))
    triggers.stand_by(actor=cast.admin, record_id=record.pk, trigger_id=trigger.pk, why="A sale.")
    assert not measure(cast, record, (0, 600)).fired_on


def test_a_search_does_not_add_a_successors_incumbent_again(cast, record, model):
    successor = successors.open_successor(actor=cast.admin, record_id=record.pk)
    start(successor)
    assert [each.name for each in room(successor).graph.options] == ["Kafka", "Kinesis", "SQS"]


@pytest.mark.parametrize(
    ("total", "names"), [(9, ["A cron job", "Kafka"]), (5, ["Kafka", "A cron job"])]
)
def test_a_successor_names_what_was_kept_or_given_up(cast, total, names):
    decision = cast.decision({"Kafka": 7})
    kept = cast.add(decision, "Keep what we have", description="A cron job")
    cast.score(decision, kept, total)
    chosen = kept if total > 7 else 1
    cast.hold_vote(decision, {cast.admin: chosen, cast.member: chosen})
    digest = propose(cast, decision, chosen).digest
    proposals.record_unsigned(actor=cast.admin, decision_id=decision.pk, digest=digest)
    successor = successors.open_successor(actor=cast.admin, record_id=Record.objects.get().pk)
    assert [each.name for each in room(successor).graph.options] == names
    assert successor.current == names[0]


def test_a_reading_dated_before_an_answer_does_not_fire_it_again(cast, record):
    trigger = measure(cast, record, (9, 600), (1, 600))
    triggers.stand_by(actor=cast.admin, record_id=record.pk, trigger_id=trigger.pk, why="A sale.")
    assert not measure(cast, record, (12, 700), (2, 700), (0, 700)).fired_on


def test_one_click_opens_a_successor_that_supersedes_it_when_accepted(cast, record):
    measure(cast, record, (9, 600), (0, 640))
    successor = successors.open_successor(actor=cast.admin, record_id=record.pk)
    assert successors.open_successor(actor=cast.member, record_id=record.pk) == successor
    old, new = record.proposal.snapshot.graph, room(successor).graph
    assert [replace(c, id=0) for c in new.criteria] == [replace(c, id=0) for c in old.criteria]
    assert [(e.name, e.scores) for e in new.options] == [
        ("Kafka", ()),
        ("Kinesis", ()),
        ("SQS", ()),
    ]
    assert (
        "p95 latency is above 500 ms for 7 days. The latest reading is 640 ms" in new.brief.context
    )
    assert (new.brief.current, revisits(cast.admin)) == ("Kafka", [])
    assert Record.objects.get().status == "accepted"

    for number, value in ((1, 9), (2, 7), (3, 5)):
        cast.score(successor, number, value)
    cast.hold_vote(successor, {cast.admin: 1, cast.member: 1})
    assert accepted(cast, successor).predecessors.get(status="superseded") == record
    with pytest.raises(Refused, match="Only an accepted record is watched"):
        measure(cast, record, (0, 1))


def test_an_imported_record_is_revisited_with_its_options(cast):
    (record,) = imported(cast, {"0001-a.md": madr("A queue")})
    graph = room(successors.open_successor(actor=cast.member, record_id=record.pk)).graph
    assert [each.name for each in graph.options] == ["RabbitMQ", "Kafka"]


@pytest.mark.parametrize(
    ("fields", "why"),
    [
        ({}, "either a threshold or a day"),
        ({"threshold": 1, "due_on": "2999-01-01"}, "either a threshold or a day"),
        ({"threshold": 1}, "a single reading"),
        ({"threshold": "NaN", "window_days": 1}, "is not a number"),
        ({"due_on": "2001-01-01"}, "has passed"),
    ],
)
def test_a_trigger_that_could_not_be_watched_is_refused(cast, fields, why):
    url = f"{cast.decision().get_absolute_url()}record/triggers/"
    reply = browser_of(cast.member).post(url, {"category": "scale", "metric": "Rows", **fields})
    assert why in reply.text and not Trigger.objects.exists()


def test_there_are_seven_at_most_and_a_reading_cannot_come_from_tomorrow(cast, record):
    with pytest.raises(Refused, match="still to come"):
        measure(cast, record, (-1, 1))
    with pytest.raises(Refused, match="more than 7"):
        for _ in range(7):
            triggers.add(actor=cast.member, record_id=record.pk, terms=LATENCY)
    assert record.triggers.count() == 7
