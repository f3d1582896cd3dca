"""What the catalogue gives a search, a small model, and people with no model."""

from decimal import Decimal
from importlib import import_module

import pytest
from django.apps import apps

from branchwise.catalogue import actions as topics
from branchwise.catalogue.models import OwnTopic
from branchwise.llm.models import ActiveModel
from decisions.approval import adr, outcomes, proposals
from decisions.domain.adr import layouts
from decisions.domain.graph import CheckResult, Origin
from decisions.domain.scales import Scale
from decisions.knowledge import actions as knowledge
from decisions.knowledge import background
from decisions.models import Decision, Phase
from decisions.options import briefs, catalogue_actions, criteria, nodes, scores
from decisions.search import logprob_scores
from decisions.search.params import NodeAction
from tests.support.approvals import propose
from tests.support.cast import browser_of, room
from tests.support.search_runs import ask, search, start

QUESTION = "Which message broker should carry our order events?"
REPLAY = "Consumers can replay events that they have already read"
IN_OUR_WORDS = "Consumers must be able to replay a week of events"
KAFKA, SQS = "Apache Kafka", "Amazon SQS with SNS"
FOOLISH = logprob_scores.VERDICTS[1]


@pytest.fixture
def decision(cast):
    return cast.decision(question=QUESTION, must_haves=[REPLAY, "Security signs off"])


def test_a_small_models_first_options_come_from_the_catalogue_before_any_call(decision, small):
    start(decision)
    options = room(decision).graph.options
    assert not small.requests
    assert [each.origin for each in options] == [Origin.CATALOGUE] * 3
    assert options[0].name == KAFKA and SQS not in [each.name for each in options]
    assert "replay" in options[0].profile.strengths[0]


def test_a_small_model_sizes_each_option_up_and_then_answers_one_question_a_call(decision, small):
    ranking = search(decision).ranking
    assert ["sensible or foolish" in each for each in small.prompts] == [True] * 3 + [False] * 15
    assert all(each["logprobs"] for each in small.requests)
    assert "It fits where: Many consumers" in small.prompts[3]
    schema = small.requests[3]["response_format"]["json_schema"]["schema"]
    assert list(schema["properties"]) == ["reason", "rating"]
    kafka = ranking.by_number[1]
    assert kafka.total == 100
    assert [(e.result, e.origin) for e in kafka.must_have_results] == [
        (CheckResult.PASS, Origin.CATALOGUE),
        (CheckResult.UNKNOWN, None),
    ]


def test_a_built_in_model_that_can_check_must_haves_gets_those_that_are_left(decision, small):
    ActiveModel.objects.update(name="qwen3-4b-instruct")
    small.results[KAFKA] = "unknown"
    must_have_result = search(decision).ranking.by_number[1].must_have_results[1]
    assert (must_have_result.result, must_have_result.origin) == (CheckResult.UNKNOWN, Origin.MODEL)
    conditions = [each for each in small.prompts if "Condition:" in each]
    assert len(conditions) == 3 and not any(REPLAY in each for each in conditions)


def test_a_persons_option_is_checked_too_and_their_word_overrides_that(cast, decision, small):
    number = cast.add(decision, "SQS")
    assert search(decision).ranking.by_number[number].failures[0].origin == Origin.CATALOGUE
    checks = {decision.must_haves.first().pk: (CheckResult.PASS, "We archive them.")}
    scores.assess(
        actor=cast.member, decision_id=decision.pk, number=number, scores={}, checks=checks
    )
    assert room(decision).ranking.by_number[number].is_eligible


def test_asking_for_scores_sizes_the_option_up_first(cast, decision, small):
    small.results["Carrier pigeons"] = FOOLISH
    number = cast.add(decision, "Carrier pigeons")
    assert (
        ask(cast.member, decision, NodeAction.SCORE, number).ranking.by_number[number].total == 50
    )
    panel = browser_of(cast.viewer).get(f"/decisions/{decision.pk}/tree/{number}/").text
    assert "first impression: 0% sensible" in panel


def test_a_blind_vote_hides_the_first_impression(cast, decision, small):
    search(decision)
    cast.open_round(decision, is_blind=True)
    panel = browser_of(cast.member).get(f"/decisions/{decision.pk}/tree/1/").text
    assert "first impression" not in panel


def test_a_way_of_using_an_option_inherits_only_a_doubt(cast, decision):
    for name in (KAFKA, SQS):
        cast.add(decision, f"A variant {name[-1]}", parent=cast.add(decision, name))
    checks = [[each.result for each in node.checks] for node in room(decision).graph.options]
    assert checks == [[CheckResult.PASS], [], [CheckResult.FAIL], [CheckResult.UNKNOWN]]


def test_a_doubt_neither_silences_nor_overrides_a_model(cast, small):
    ActiveModel.objects.update(name="qwen3-4b-instruct")
    decision = cast.decision(question=QUESTION, must_haves=[IN_OUR_WORDS], options=[SQS])
    (before,) = room(decision).ranking.by_number[1].must_have_results
    (after,) = search(decision).ranking.by_number[1].must_have_results
    assert (before.result, before.origin) == (CheckResult.UNKNOWN, Origin.CATALOGUE)
    assert (after.result, after.origin) == (CheckResult.PASS, Origin.MODEL)


def test_a_connected_model_is_overridden_only_on_a_choice(cast, model):
    must_haves = ["Hosting: can be self-hosted", "Everything runs on premises"]
    ranking = search(cast.decision(question=QUESTION, must_haves=must_haves)).ranking
    assert ranking.by_number[2].node.name == "Kinesis"
    assert [(each.result, each.origin) for each in ranking.by_number[2].must_have_results] == [
        (CheckResult.FAIL, Origin.CATALOGUE),
        (CheckResult.PASS, Origin.MODEL),
    ]


def test_choosing_a_must_have_files_the_decision_under_its_topic(cast):
    decision = cast.decision({SQS: None}, question=QUESTION)
    member, url = browser_of(cast.member), f"/decisions/{decision.pk}/catalogue/must-haves/"
    chosen = {"topic": "Message broker", "statement": "Cloud: runs on Azure"}
    assert "no longer has" in member.post(url, chosen | {"statement": "Azure only"}).text
    assert member.post(url, chosen).status_code == 204
    assert "already a must-have" in member.post(url, chosen).text
    assert "another topic" in member.post(url, chosen | {"topic": "Search engine"}).text
    assert room(decision).decision.topic == "Message broker"
    assert room(decision).ranking.by_number[1].failures[0].reason == f"{SQS} needs AWS."


def test_a_renamed_topic_keeps_its_decisions(cast, decision):
    text = "topic: Ours\ntype: data_model\nasks: [Why]\noptions: [{name: Bus, what: Ours.}]"
    ours = {"actor": cast.member, "team_id": cast.team.pk}
    topics.save(**ours, text=text)
    catalogue_actions.choose_topic(actor=cast.member, decision_id=decision.pk, name="Ours")
    elsewhere = cast.other_team.decisions.create(question="Why?", topic="Ours")
    topics.save(**ours, text=text.replace("topic: Ours", "topic: Buses"), name="Ours", version=1)
    assert [room(each).decision.topic for each in (decision, elsewhere)] == ["Buses", "Ours"]


OURS = """
topic: Ours
type: data_model
asks: [Why]
options: [{name: Bus, what: Ours., hosting: %s}]
"""


@pytest.fixture
def on_our_topic(cast):
    topics.save(actor=cast.member, team_id=cast.team.pk, text=OURS % "self-hosted")
    decision = cast.decision({"Bus": 7}, must_haves=["Hosting: can be self-hosted"])
    catalogue_actions.choose_topic(actor=cast.member, decision_id=decision.pk, name="Ours")
    assert result_of(decision) == CheckResult.PASS
    return decision


def correct_our_topic(cast):
    topics.save(
        actor=cast.member, team_id=cast.team.pk, text=OURS % "managed", name="Ours", version=1
    )


def result_of(decision):
    return room(decision).ranking.by_number[1].must_have_results[0].result


def test_an_edit_of_a_topic_answers_its_decisions_again(cast, on_our_topic):
    correct_our_topic(cast)
    assert result_of(on_our_topic) == CheckResult.FAIL


@pytest.mark.parametrize(("steps", "result"), [([True], "unknown"), ([True, False], "pass")])
def test_a_topics_answers_go_and_come_back_with_it(cast, on_our_topic, steps, result):
    for each in steps:
        topics.set_retired(actor=cast.member, team_id=cast.team.pk, name="Ours", is_retired=each)
    assert result_of(on_our_topic) == result


def test_a_postponed_decision_follows_its_topic_only_once_it_is_reopened(cast, on_our_topic):
    Decision.objects.update(ending=Decision.Ending.POSTPONED)
    correct_our_topic(cast)
    assert result_of(on_our_topic) == CheckResult.PASS
    outcomes.reopen(actor=cast.member, decision_id=on_our_topic.pk)
    assert result_of(on_our_topic) == CheckResult.FAIL


def test_a_proposed_decision_follows_its_topic_only_once_it_is_withdrawn(cast, on_our_topic):
    proposal = propose(cast, on_our_topic, rationale="It is ours.")
    correct_our_topic(cast)
    assert result_of(on_our_topic) == CheckResult.PASS
    proposals.withdraw(actor=cast.admin, decision_id=on_our_topic.pk, digest=proposal.digest)
    assert result_of(on_our_topic) == CheckResult.FAIL


def test_a_topics_answers_go_when_the_question_is_no_longer_of_it(cast):
    decision = cast.decision(question=QUESTION, options=[SQS], must_haves=["Not this: AWS"])
    assert result_of(decision) == CheckResult.FAIL
    briefs.write(
        actor=cast.member, decision_id=decision.pk, field="question", text="Which CSS framework?"
    )
    assert result_of(decision) == CheckResult.UNKNOWN


def test_an_upgrade_withdraws_the_guesses_of_open_decisions_only(cast):
    answers = [
        ("fail", "Auth0 exists only as its vendor's service."),
        ("pass", "It reads as “It speaks SAML”. Auth0 meets this."),
        ("fail", "Auth0 does not meet this."),
    ]
    decisions = [cast.decision({"Auth0": 7}, must_haves=["A", "B", "C"]) for _ in range(2)]
    for decision in decisions:
        for must_have, (result, reason) in zip(decision.must_haves.all(), answers, strict=True):
            said = {"result": result, "reason": reason, "origin": Origin.CATALOGUE}
            decision.nodes.get(number=1).checks.create(must_have=must_have, node_version=1, **said)
    Decision.objects.filter(pk=decisions[1].pk).update(phase=Phase.RECORDED)
    import_module("decisions.migrations.0005_withdraw_catalogue_guesses").withdraw(apps, None)
    assert [
        [e.result for e in room(each).ranking.by_number[1].must_have_results] for each in decisions
    ] == [
        [CheckResult.UNKNOWN, CheckResult.UNKNOWN, CheckResult.FAIL],
        [CheckResult.FAIL, CheckResult.PASS, CheckResult.FAIL],
    ]


def test_with_no_topic_the_model_works_alone_and_the_page_says_so(cast, small):
    decision = cast.decision(question="What colour should the office be?")
    assert {each.origin for each in search(decision).graph.options} == {Origin.MODEL}
    page = browser_of(cast.member).get(f"/decisions/{decision.pk}/compare/rows/").text
    assert "No topic fits" in page


def test_a_later_search_takes_the_next_options_when_all_were_parked(cast, decision, small):
    first = {each.name for each in search(decision, options_per_step=2).graph.options}
    decision.nodes.exclude(number=0).update(parked_reason="No.")
    graph = search(decision, options_per_step=2).graph
    assert len({each.name for each in graph.options} - first) == 2


def test_a_strong_model_is_shown_the_catalogue_and_chooses_for_itself(decision, model):
    graph = search(decision).graph
    assert f"- {SQS}: " in model.prompts[0] and f"Mind “{REPLAY}”" in model.prompts[0]
    assert f"The catalogue says of {KAFKA}" in model.prompts[1]
    assert [each.name for each in graph.options] == ["Kafka", "Kinesis", "JetStream"]
    assert f"In the catalogue as “{KAFKA}”" in [each.label for each in graph.annotations]


def test_with_no_model_people_take_options_and_criteria(cast, decision):
    member, url = browser_of(cast.member), f"/decisions/{decision.pk}/catalogue/"
    assert SQS in member.get(url).text
    taken = {"topic": "Message broker", "name": SQS}
    assert browser_of(cast.viewer).post(f"{url}options/", taken).status_code == 404
    assert member.post(f"{url}options/", taken).status_code == 204
    assert "already there" in member.post(f"{url}options/", taken).text
    assert "no longer has" in member.post(f"{url}options/", taken | {"name": "x"}).text
    assert member.post(f"{url}criteria/", taken).status_code == 204
    (ranked_option,) = room(decision).ranking.ranked_options
    assert (ranked_option.node.origin, ranked_option.is_eligible) == (Origin.CATALOGUE, False)
    assert ranked_option.cells[0].criterion.name == "Operability"
    assert [cell.share * 4 for cell in ranked_option.cells] == [1] * 4


def test_a_person_can_choose_the_teams_own_topic_or_none(cast, decision, small):
    text = "topic: Ours\ntype: data_model\nasks: [Why]\noptions: [{name: <b>Bus</b>, what: Ours.}]"
    OwnTopic.objects.create(team=cast.team, name="Ours", text=text)
    catalogue_actions.choose_topic(actor=cast.member, decision_id=decision.pk, name="Ours")
    page = browser_of(cast.member).get(f"/decisions/{decision.pk}/compare/rows/").text
    assert "&lt;b&gt;Bus" in page and "<b>Bus" not in page
    graph = search(decision).graph
    assert [each.origin for each in graph.options] == [Origin.CATALOGUE, *[Origin.MODEL] * 2]
    other = cast.decision(question=QUESTION)
    catalogue_actions.choose_topic(actor=cast.member, decision_id=other.pk, name="")
    assert {each.origin for each in search(other).graph.options} == {Origin.MODEL}


def test_the_catalogues_answers_follow_an_edit(cast, decision):
    ours = {"actor": cast.member, "decision_id": decision.pk}

    def results():
        return [each.result for each in room(decision).ranking.by_number[1].must_have_results]

    catalogue_actions.take_option(**ours, topic="Message broker", name=SQS)
    assert results() == [CheckResult.FAIL, CheckResult.UNKNOWN]
    criteria.add_must_have(**ours, statement="Not this: AWS")
    assert results() == [CheckResult.FAIL, CheckResult.UNKNOWN, CheckResult.FAIL]
    nodes.edit(**ours, number=1, version=1, name=KAFKA, description="")
    assert results() == [CheckResult.PASS, CheckResult.UNKNOWN, CheckResult.PASS]
    catalogue_actions.choose_topic(**ours, name="")
    assert results() == [CheckResult.UNKNOWN] * 3


def written(decision):
    return layouts.write(adr.for_decision(room(decision)), picture="tree.svg")


def test_estimates_that_cannot_tell_options_apart_recommend_nothing(cast, model):
    model.scores = {"Kafka": 8, "Kinesis": 8, "JetStream": 4}
    decision = cast.decision()
    search(decision)
    least = {decision.criteria.last().pk: (Decimal(9), "")}
    scores.assess(actor=cast.member, decision_id=decision.pk, number=1, scores=least, checks={})
    assert room(decision).ranking.winner.node.name == "Kafka"
    assert "No option is recommended. The model's estimates cannot tell" in written(decision)
    page = browser_of(cast.viewer).get(f"/decisions/{decision.pk}/compare/").text
    assert "Nothing is recommended yet" in page
    cast.score(decision, 1, 8.1)
    cast.score(decision, 2, 8)
    assert "The comparison points to “Kafka”" in written(decision)


def test_a_leader_in_doubt_or_never_checked_is_not_recommended(cast, decision, small):
    small.results["RabbitMQ"] = FOOLISH
    cast.add(decision, "RabbitMQ")
    assert (
        "may break the must-have"
        in ask(cast.admin, decision, NodeAction.SCORE, 1).recommendation.doubt
    )
    cast.add(decision, "Carrier pigeons")
    assert (
        "not known to meet" in ask(cast.admin, decision, NodeAction.SCORE, 2).recommendation.doubt
    )


def test_a_score_lies_between_the_rating_and_the_first_impression():
    odds = {"good": 0.6, "fair": 0.4, "poor": 0}
    assert logprob_scores.score(odds, 0.3, Scale.TEN) == Decimal("5.5")
    assert logprob_scores.score(odds, 0.9, Scale.BINARY) == 10
    assert logprob_scores.result({"yes": 0.2, "no": 0.8, "unknown": 0}) == CheckResult.UNKNOWN


def test_a_fact_is_found_by_its_meaning(cast):
    near = "Kafka lost messages during last year's rebalance"
    for text in (near, *(f"Desk {number} is by the window" for number in range(9))):
        knowledge.add(actor=cast.admin, team_id=cast.team.pk, text=text, source="A study")
    assert background.system_for(cast.team.pk, "Which event streaming broker?")[0] == near
