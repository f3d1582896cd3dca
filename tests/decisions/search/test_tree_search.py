import json
from decimal import Decimal

import pytest

from branchwise.common.errors import Refused
from decisions.domain.search_settings import (
    FILL_IN,
    PRESETS,
    Algorithm,
    SearchMethod,
    SearchSettings,
)
from decisions.options import criteria, nodes
from decisions.search import actions as search
from decisions.search.operations import Stop
from decisions.search.params import NodeAction
from tests.support import search_runs
from tests.support.cast import room
from tests.support.model_server import Says
from tests.support.worker import begin_step, work


def start(decision, settings=PRESETS["quick"]):
    search.start(actor=None, decision_id=decision.pk, settings=settings)


def expanded(decision):
    return search_runs.expanded(room(decision).graph)


def test_a_quick_search_gives_three_options_each_scored_with_reasons(decision):
    start(decision)
    work()
    ranked_options = room(decision).ranking.ranked_options
    assert len(ranked_options) == 3
    assert all(cell.reason and cell.origin == "model" for s in ranked_options for cell in s.cells)
    assert all(s.must_have_results[0].result == "pass" for s in ranked_options)
    assert room(decision).search.run.reason == Stop.DEPTH


def test_the_beam_builds_on_the_best_options_that_can_win(decision, model):
    model.scores = {"Kafka": 10, "Kinesis": 4, "JetStream": 8, "Pulsar": 5, "RabbitMQ": 7}
    model.results = {"Kafka": "fail"}
    start(decision, PRESETS["standard"])
    work()
    assert expanded(decision) == ["JetStream", "Pulsar", "RabbitMQ"]
    assert len(room(decision).graph.options) == 20


def test_peoples_scores_pins_and_parks_steer_a_running_search(cast, decision, model):
    model.scores = {"Kafka": 9, "Kinesis": 8, "JetStream": 7, "Pulsar": 6, "RabbitMQ": 5}
    start(decision, SearchSettings(options_per_step=5, kept_per_level=1, depth=2))
    work(steps=4)
    nodes.park(actor=cast.member, decision_id=decision.pk, number=1, reason="Tried it")
    cast.score(decision, 3, 10)
    nodes.pin(actor=cast.member, decision_id=decision.pk, number=5, is_pinned=True)
    work()
    assert expanded(decision) == ["JetStream", "RabbitMQ"]


def test_a_weak_option_is_parked_unless_it_is_a_persons(cast, decision, model):
    model.scores = {"Kafka": 2, "Carrier pigeons": 1}
    cast.add(decision, "Carrier pigeons")
    start(decision)
    work()
    parked = {n.name: n.parked_reason for n in room(decision).graph.options if n.parked_reason}
    assert parked == {"Kafka": "Its total of 20 is under 30."}


def test_a_search_can_stop_at_a_good_enough_option(decision, model):
    model.scores = {"Kafka": 9}
    start(decision, SearchSettings(depth=3, stop_at=80, stops_early=True))
    work()
    assert (expanded(decision), room(decision).search.run.reason) == ([], Stop.SCORE)


def test_duplicates_are_dropped_and_the_first_level_is_topped_up(decision, model):
    fields = {"description": "", "strategy": "vendor", "family": ""}
    said = [{"name": name, **fields} for name in ("Kafka", "Apache Kafka", " ")]
    model.script.append(Says(json.dumps({"options": said})))
    start(decision)
    work()
    assert [n.name for n in room(decision).graph.options] == ["Kafka", "Kinesis", "JetStream"]


def test_a_score_of_text_that_has_since_been_edited_is_not_applied(cast, decision):
    start(decision)
    work(steps=1)
    land = begin_step()
    nodes.edit(
        actor=cast.member, decision_id=decision.pk, number=1, version=1, name="MSK", description=""
    )

    land()
    assert not room(decision).ranking.by_number[1].is_scored

    work()
    assert "about MSK" in room(decision).ranking.by_number[1].cells[0].reason


def test_expanding_joins_a_running_search_or_starts_one(cast, decision):
    start(decision)
    work(steps=1)
    search.ask(actor=cast.member, decision_id=decision.pk, request=NodeAction.EXPAND, numbers=[2])
    work()
    search.ask(actor=cast.member, decision_id=decision.pk, request=NodeAction.EXPAND, numbers=[0])
    work()
    state = room(decision)
    assert (len(state.graph.children(0)), expanded(decision)) == (6, ["Kinesis"])
    assert all(ranked_option.total is not None for ranked_option in state.ranking.ranked_options)


def test_an_added_criterion_scores_only_its_own_column(cast, decision, model):
    start(decision)
    work()
    model.requests.clear()
    fields = {"name": "Exit cost", "description": "", "weight": Decimal(5), "minimum": None}
    criteria.add_criterion(actor=cast.member, decision_id=decision.pk, **fields)
    start(decision, FILL_IN)
    work()
    asked = [
        list(r["response_format"]["json_schema"]["schema"]["properties"]) for r in model.requests
    ]
    assert asked == [["exit_cost"]] * 3


def test_with_no_model_a_search_says_what_to_do(cast):
    with pytest.raises(Refused, match="by hand"):
        start(cast.decision())


@pytest.mark.parametrize("algorithm", Algorithm)
def test_a_pinned_option_that_cannot_win_does_not_end_the_search(cast, decision, model, algorithm):
    model.scores, model.results = {"Mine": 10}, {"Mine": "fail"}
    number = cast.add(decision, "Mine")
    nodes.pin(actor=cast.member, decision_id=decision.pk, number=number, is_pinned=True)
    ended = search_runs.search(decision, algorithm=algorithm, stop_at=95)
    assert ended.search.run.reason != Stop.SCORE


def test_a_single_answer_is_not_claimed_where_none_was_added(decision):
    reasons = [
        search_runs.search(decision, method=SearchMethod.SINGLE).search.run.reason for _ in "12"
    ]
    assert reasons == [Stop.ANSWERED, Stop.NOTHING_NEW]


def proposal(*names):
    said = {"description": "So.", "strategy": "pattern", "family": "Any"}
    return Says(json.dumps({"options": [{"name": name, **said} for name in names]}))


def test_options_without_names_are_asked_for_again(decision, model):
    model.script.append(proposal("", " ", "…"))
    assert len(search_runs.search(decision).graph.options) == 3
    assert "a name was empty" in model.prompts[1]


def test_the_same_words_in_other_roles_are_another_option(decision, model):
    names = ["Redis for writes, Kafka for reads", "Kafka for writes, Redis for reads"]
    model.script.append(proposal(*names, "Redis for writes, Apache Kafka for reads"))
    assert [node.name for node in search_runs.search(decision).graph.options] == [*names, "Kinesis"]


@pytest.mark.parametrize("depth", [1, 2])
@pytest.mark.parametrize("algorithm", Algorithm)
def test_an_option_of_ones_own_does_not_keep_others_from_coming(cast, model, algorithm, depth):
    model.scores = {"Mine, managed": 9}
    ended = search_runs.search(cast.decision({"Mine": 9}), algorithm=algorithm, depth=depth)
    assert len(ended.graph.children(0)) == 4


def test_with_every_option_parked_a_new_search_proposes_others(cast, decision):
    search_runs.search(decision)
    for number in (1, 2, 3):
        nodes.park(actor=cast.member, decision_id=decision.pk, number=number, reason="No")
    finalists = search_runs.search(decision).ranking.finalists
    assert {each.node.name for each in finalists} == {"Pulsar", "RabbitMQ", "Redpanda"}
