"""The runner's guarantees, shown with the search as its workflow."""

from datetime import timedelta
from decimal import Decimal

import pytest
from django.utils import timezone

from branchwise.common.errors import Refused
from branchwise.runs import attempts, queue, tasks
from branchwise.runs.models import Run, Step
from branchwise.runs.plans import Budget
from decisions.domain.search_settings import PRESETS
from decisions.options import nodes
from decisions.search import actions as search
from decisions.search.workflow import SearchWorkflow
from tests.support.cast import room
from tests.support.model_server import Fails, Says
from tests.support.worker import begin_step, next_step, work


@pytest.fixture
def decision(cast, model):
    return cast.decision()


def start(decision, preset="quick", **options):
    return search.start(actor=None, decision_id=decision.pk, settings=PRESETS[preset], **options)


def latest():
    return Run.objects.latest("id")


def expire_leases():
    Step.objects.update(lease_until=timezone.now() - timedelta(seconds=1))
    tasks.sweep()


def test_a_step_delivered_twice_is_performed_once(decision, model):
    start(decision)
    step_id = next_step()
    tasks.perform(step_id)
    tasks.perform(step_id)
    assert len(model.requests) == 1


def test_one_bad_reply_in_a_wave_holds_back_none_of_the_others(decision, model):
    start(decision)
    work(steps=1)
    model.script.append(Fails(503))
    queue.dispatch()
    tasks.perform(*Step.objects.values_list("pk", flat=True))
    assert sum(each.is_scored for each in room(decision).ranking.ranked_options) == 2


def test_a_lost_message_is_sent_again(decision):
    start(decision)
    step_id = next_step()
    expire_leases()
    step = Step.objects.get(pk=step_id)
    assert step.status == Step.Status.SENT
    assert step.lease_until > timezone.now()


def test_a_worker_that_lost_its_lease_cannot_apply_its_reply(decision):
    start(decision)
    land_late = begin_step()
    expire_leases()
    begin_step()

    land_late()

    assert room(decision).graph.options == ()


def test_a_step_that_keeps_killing_its_worker_fails_visibly(decision):
    start(decision)
    for _ in range(attempts.MOST_FAILURES):
        attempts.claim([next_step()])
        expire_leases()
    assert latest().status == Run.Status.FAILED
    assert "worker stopped" in latest().reason


def test_an_unusable_reply_is_asked_again_with_what_was_wrong(decision, model):
    model.script.append(Says("Kafka, I think."))
    start(decision)
    work()
    assert "no JSON object" in model.prompts[1]
    assert (latest().status, latest().calls) == (Run.Status.FINISHED, 8)


def test_a_failed_run_leaves_scores_unknown_and_can_be_tried_again(cast, decision, model):
    start(decision)
    work(steps=3)
    model.script.extend([Fails(503)] * attempts.MOST_FAILURES)
    work()
    assert latest().status == Run.Status.FAILED
    assert room(decision).ranking.by_number[3].total is None

    search.resume(actor=cast.member, decision_id=decision.pk)
    work()

    assert latest().status == Run.Status.FINISHED
    assert room(decision).ranking.by_number[3].total is not None


def test_a_refused_key_fails_the_run_without_a_retry(decision, model):
    model.script.append(Fails(401))
    start(decision)
    work()
    assert (latest().status, len(model.requests)) == (Run.Status.FAILED, 1)


def test_a_retry_waits_as_long_as_the_server_asks(decision, model):
    model.script.append(Fails(429, headers={"Retry-After": "120"}))
    start(decision)
    work(steps=1)
    queue.dispatch()
    step = Step.objects.get()
    assert step.status == Step.Status.WAITING
    assert step.not_before > timezone.now() + timedelta(seconds=100)


def test_no_more_steps_are_in_flight_than_allowed_and_runs_take_turns(cast, model, settings):
    settings.LLM_CONCURRENCY = 2
    for _ in range(2):
        start(cast.decision(dict.fromkeys("ABC")))
    queue.dispatch()
    queue.dispatch()
    sent = Step.objects.filter(status=Step.Status.SENT)
    assert sent.count() == sent.values("run").distinct().count() == 2


def test_a_paused_run_starts_nothing_until_it_is_resumed(cast, decision):
    start(decision)
    search.pause(actor=cast.member, decision_id=decision.pk)
    assert next_step() is None
    search.resume(actor=cast.member, decision_id=decision.pk)
    work()
    assert latest().status == Run.Status.FINISHED


def test_a_reply_that_arrives_after_a_stop_changes_nothing(cast, decision):
    start(decision)
    land = begin_step()
    search.stop(actor=cast.member, decision_id=decision.pk)
    land()
    assert (latest().status, room(decision).graph.options) == (Run.Status.STOPPED, ())


def test_a_run_ends_at_its_step_limit_and_says_so(decision, model):
    start(decision, "standard", budget=Budget(steps=4))
    work()
    assert len(model.requests) == 4
    assert "limit of 4 steps" in latest().reason


def test_steps_in_parallel_reserve_no_more_than_the_token_limit(decision):
    start(decision, "standard", budget=Budget(tokens=12_000))
    work(steps=1)
    reserved = Step.objects.filter(status__in=Step.ACTIVE).values_list("reserved_tokens", flat=True)
    assert len(reserved) == 2
    assert latest().tokens + sum(reserved) <= 12_000


def test_the_sweep_ends_a_run_that_is_out_of_time(decision):
    start(decision, budget=Budget(seconds=60))
    Run.objects.update(running_since=timezone.now() - timedelta(seconds=61))
    tasks.sweep()
    assert "limit of 60 seconds" in latest().reason


def test_the_same_brief_is_answered_from_the_cache_unless_told_not_to(cast, model):
    totals = []
    for uses_cache in (True, True, False):
        decision = cast.decision(must_haves=["EU only"])
        start(decision, uses_cache=uses_cache)
        work()
        totals.append(
            [[cell.value for cell in s.cells] for s in room(decision).ranking.ranked_options]
        )
    usage = list(Run.objects.order_by("id").values_list("calls", "cache_hits"))
    assert usage == [(7, 0), (0, 7), (7, 0)]
    assert totals[0] == totals[1] == totals[2]


def test_a_run_whose_plan_breaks_fails_and_holds_up_no_other(cast, decision, monkeypatch):
    broken = start(decision)
    attempts.claim([next_step()])
    start(cast.decision())
    plan = SearchWorkflow.plan
    monkeypatch.setattr(
        SearchWorkflow, "plan", lambda *given: 1 / 0 if given[2] == broken else plan(*given)
    )

    expire_leases()

    broken.refresh_from_db()
    assert (broken.status, broken.reason) == (Run.Status.FAILED, attempts.BROKE)
    assert latest().steps.get().status == Step.Status.SENT


def test_trying_again_keeps_a_run_going_step_by_step(cast, decision, model):
    model.script.append(Fails(401))
    start(decision, is_stepwise=True)
    work()
    search.resume(actor=cast.member, decision_id=decision.pk)
    work()
    assert (latest().status, len(model.requests)) == (Run.Status.PAUSED, 2)


def test_a_call_that_is_dropped_in_flight_still_counts_against_the_limit(cast, decision):
    start(decision, "standard", budget=Budget(tokens=10_000))
    work(steps=1)
    (dropped,) = attempts.claim([next_step()])
    nodes.park(actor=cast.member, decision_id=decision.pk, number=1, reason="Too dear")

    attempts.advance(latest())

    reserved = Step.objects.filter(status__in=Step.ACTIVE).values_list("reserved_tokens", flat=True)
    assert latest().tokens + dropped.reserved_tokens + sum(reserved) <= 10_000


def test_a_cost_limit_is_refused_where_it_could_not_be_kept(decision):
    with pytest.raises(Refused, match="No price is known for “scripted”"):
        start(decision, budget=Budget(cost=Decimal(1)))
    assert not Run.objects.exists()
