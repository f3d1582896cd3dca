"""A small model writes nothing but names, and its estimates recommend nothing."""

import pytest

from branchwise.common.errors import Refused
from branchwise.llm.models import ActiveModel
from decisions.approval import adr
from decisions.domain.adr import layouts
from decisions.domain.graph import NodeKind, Origin
from decisions.domain.search_settings import Algorithm, ScoringMethod, SearchMethod
from decisions.knowledge import actions as knowledge
from decisions.search import logprob_scores
from decisions.search.params import NodeAction
from tests.support.cast import room
from tests.support.search_runs import ask, search, start

QUESTION = "Which message broker should carry our order events?"
KAFKA = "Apache Kafka"
BUDGET = "It must be cheap to own, since the budget is small."
FOOLISH = logprob_scores.VERDICTS[1]


def reasons(loaded, number=1):
    return {cell.criterion.name: cell.reason for cell in loaded.ranking.by_number[number].cells}


@pytest.mark.parametrize(
    "how",
    [
        {"method": SearchMethod.GRAPH, "refine_until": 101},
        {"algorithm": Algorithm.A_STAR, "scoring": ScoringMethod.HYBRID, "depth": 2},
    ],
    ids=["graph", "tree"],
)
def test_none_of_its_prose_reaches_the_graph(cast, small, how):
    ActiveModel.objects.update(name="qwen3-4b-instruct")
    small.verdicts[KAFKA] = "fail"
    decision = cast.decision(question=QUESTION, must_haves=["Security signs off"])
    decision.criteria.exclude(name="Fit").delete()
    loaded = search(decision, options_per_step=2, **how)
    assert loaded.search.run.status == "finished"
    assert any(each.origin == Origin.MODEL for each in loaded.graph.options)
    assert "A scripted" not in str(loaded.graph) and "Carry the events" not in str(loaded.graph)


def test_a_reason_quotes_the_catalogue_or_the_brief_or_is_left_out(cast, small):
    decision = cast.decision(question=QUESTION, requirements=BUDGET)
    said = reasons(search(decision, options_per_step=1))
    assert said["Fit"].startswith(f"From the catalogue, on {KAFKA}: “It fits where: Many")
    assert said["Cost"] == f"Judged against the brief: “{BUDGET}”"
    assert said["Maturity"] == ""


def test_a_fact_about_another_option_is_no_reason(cast, small):
    fact = "RabbitMQ is cheap to own."
    knowledge.add(actor=cast.admin, team_id=cast.team.pk, text=fact, source="A study")
    loaded = search(cast.decision(question=QUESTION), options_per_step=2)
    assert fact not in str(reasons(loaded, 1))
    assert reasons(loaded, 2)["Cost"] == f"Judged against what the team knows: “{fact}”"


@pytest.mark.parametrize("quote", [0, 2], ids=["none", "a drawback"])
def test_a_good_score_is_not_explained_by(cast, small, quote):
    small.quote = quote
    assert reasons(search(cast.decision(question=QUESTION), options_per_step=1))["Fit"] == ""


def test_its_critique_is_a_quotation_that_it_uses_once(cast, small):
    decision = cast.decision(question=QUESTION, options=[KAFKA])
    ask(cast.admin, decision, NodeAction.CRITIQUE, 1)
    graph = ask(cast.admin, decision, NodeAction.CRITIQUE, 1).graph
    first, second = graph.children(1, NodeKind.CRITIQUE)
    assert "“It does not fit where: A small team" in first.description
    assert second.description == "The model named no weakness."


def test_it_cannot_be_asked_for_details(cast, small):
    with pytest.raises(Refused, match="writes no details"):
        ask(cast.admin, cast.decision(options=[KAFKA]), NodeAction.DESCRIBE, 1)


def test_its_estimates_recommend_nothing_until_people_have_scored(cast, small):
    small.results["RabbitMQ"] = FOOLISH
    decision = cast.decision(question=QUESTION)
    written = layouts.write(adr.for_decision(search(decision, options_per_step=2)), picture="")
    assert "No option is recommended" in written and "too rough to choose by" in written
    cast.score(decision, 1, 8)
    assert "too rough" in room(decision).recommendation.doubt
    cast.score(decision, 2, 5)
    assert room(decision).recommendation.ranked_option.node.name == KAFKA


@pytest.mark.parametrize(("context", "is_offered"), [("", True), ("This one is on AWS.", False)])
def test_its_first_options_suit_the_teams_cloud_unless_the_brief_names_another(
    cast, small, context, is_offered
):
    knowledge.add(actor=cast.admin, team_id=cast.team.pk, text="We run on Azure.")
    start(decision := cast.decision(question=QUESTION, context=context), "standard")
    assert any("Azure" in each.name for each in room(decision).graph.options) == is_offered
    assert any("Amazon" in each.name for each in room(decision).graph.options) != is_offered
