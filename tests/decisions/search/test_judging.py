"""Scales, votes, second opinions and the cache."""

from collections import Counter
from decimal import Decimal
from fractions import Fraction

import pytest

from branchwise.llm import endpoints
from branchwise.runs.models import Run, Step
from decisions.domain import model_votes
from decisions.domain.option_details import Mark
from decisions.domain.scales import Scale
from decisions.domain.search_settings import PRESETS, ScoringMethod, SearchMethod, SearchSettings
from decisions.options import criteria
from decisions.search import estimates
from decisions.search.planners import search as planner_search
from tests.support.cast import room
from tests.support.search_runs import expanded, search


def edit(actor, decision, **changes):
    first = decision.criteria.first()
    names = ("version", "name", "description", "weight", "minimum")
    fields = {name: getattr(first, name) for name in names} | changes
    criteria.edit_criterion(actor=actor, decision_id=decision.pk, criterion_id=first.pk, **fields)


def test_a_reason_says_what_was_judged_why_and_at_what_trade_off(decision):
    assert search(decision).ranking.by_number[1].cells[0].reason == (
        "A scripted judged about Kafka: A scripted why about Kafka. "
        "Trade-off: A scripted trade_off about Kafka."
    )


@pytest.mark.parametrize(
    ("scale", "said", "stored"),
    [(Scale.FIVE, None, 8), (Scale.THREE, "medium", 6), (Scale.BINARY, "yes", 10)],
)
def test_a_criterion_has_its_own_prompt_and_scale(cast, decision, model, scale, said, stored):
    edit(cast.member, decision, scale=scale, prompt="Think of Black Friday.")
    model.results = {"Kafka": said}
    assert search(decision).ranking.by_number[1].cells[0].value == stored
    assert "Think of Black Friday." in model.prompts[1]


def test_every_option_stands_once_in_every_position_of_a_vote(decision):
    search(decision, options_per_step=5, scoring=ScoringMethod.COMPARATIVE)
    orders = [step.inputs["operation"]["nodes"] for step in Step.objects.filter(kind="vote")]
    places = Counter(pair for order in orders for pair in enumerate(order))
    assert list(places.values()) == [1] * 25
    assert orders[0] != sorted(orders[0])


def test_a_judge_that_goes_by_position_alone_favours_no_option(decision, model):
    model.votes_by_position = True
    graph = search(decision, options_per_step=5, scoring=ScoringMethod.COMPARATIVE).graph
    assert {model_votes.vote_share(graph, node.number) for node in graph.options} == {
        Fraction(1, 2)
    }


def test_votes_steer_a_comparative_search_and_only_finalists_are_scored(decision, model):
    model.scores = {"Kafka": 4, "Kinesis": 5, "JetStream": 9}
    end = search(decision, depth=2, kept_per_level=1, scoring=ScoringMethod.COMPARATIVE)
    assert expanded(end.graph) == ["JetStream"]
    assert all(each.total is not None for each in end.ranking.finalists)
    assert not any(each.is_scored for each in end.ranking.others)


def test_hybrid_scoring_both_votes_and_scores(decision):
    end = search(decision, scoring=ScoringMethod.HYBRID)
    assert len(end.graph.marks(Mark.VOTE)) == 9
    assert all(each.total is not None for each in end.ranking.ranked_options)


def test_other_models_score_the_finalists_and_the_spread_shows(decision, model, settings):
    settings.LLM_JUDGES = ["harsh", "kind"]
    model.scores, model.leanings = {"Kafka": 7}, {"harsh": -3, "kind": 1}
    kafka = search(decision, uses_judges=True).ranking.by_number[1]
    assert (kafka.total, kafka.spread, kafka.cells[0].spread) == (70, (40, 80), (4, 8))


def test_no_option_becomes_a_finalist_by_escaping_a_harsh_judge(decision, model, settings):
    settings.LLM_JUDGES, model.leanings = ["harsh"], {"harsh": -2}
    end = search(decision, depth=2, uses_judges=True)
    assert all(each.spread for each in end.ranking.finalists)


def test_repeats_are_separate_calls_that_start_at_different_criteria(decision, model):
    end = search(decision, options_per_step=1, repeats=3)
    schemas = [each["response_format"]["json_schema"]["schema"] for each in model.requests]
    assert len({next(iter(schema["properties"])) for schema in schemas[1:4]}) == 3
    assert len(end.ranking.by_number[1].cells[0].scores) == 3


def test_several_runs_end_in_a_consensus(decision, model):
    model.scores = {"Kafka": 6, "Kinesis": 9, "JetStream": 5}
    end = search(decision, runs=3)
    (support,) = planner_search.consensus(end.graph, runs=3)
    assert (support.node.name, support.wins, len(end.graph.options)) == ("Kinesis", 3, 3)
    assert Step.objects.filter(kind="propose").count() == 3


def test_long_fields_are_filled_for_finalists_only(decision):
    end = search(decision, depth=2)
    described = {node.number for node in end.graph.options if node.profile}
    assert described == {each.node.number for each in end.ranking.finalists}
    best = end.ranking.finalists[0].node
    assert best.profile.risks[0].mitigation and best.outlook.success_rate == 75


def test_a_changed_weight_costs_no_call(cast, decision, model):
    before = search(decision).ranking.by_number[1].total
    model.requests.clear()
    edit(cast.member, decision, weight=Decimal(500))
    assert room(decision).ranking.by_number[1].total != before
    assert search(decision).search.run.status == Run.Status.FINISHED
    assert model.requests == []


@pytest.mark.parametrize(
    "changes",
    [{"depth": 2, "scoring": ScoringMethod.HYBRID}, {"method": SearchMethod.GRAPH}, {"runs": 2}],
)
def test_a_repeated_run_costs_no_call(cast, decision, model, changes):
    first = search(decision, **changes)
    model.requests.clear()
    second = search(cast.decision(must_haves=["EU only"]), **changes)
    assert model.requests == []
    assert [n.name for n in second.graph.nodes] == [n.name for n in first.graph.nodes]


@pytest.mark.parametrize("chosen", [PRESETS["standard"], SearchSettings(repeats=2)])
def test_the_estimate_is_what_an_unpruned_search_takes(decision, model, chosen):
    quoted = estimates.estimate_search(room(decision).ranking, chosen, endpoints.active())
    search(decision, **vars(chosen))
    assert quoted.calls == len(model.requests)
