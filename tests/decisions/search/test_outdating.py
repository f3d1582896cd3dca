"""Estimates that were made under an earlier wording of the brief."""

from importlib import import_module

import pytest
from django.apps import apps

from decisions import changes
from decisions.domain.option_details import Mark
from decisions.domain.search_settings import ScoringMethod
from decisions.options import briefs
from decisions.search.params import NodeAction
from tests.support import search_runs
from tests.support.cast import browser_of, room


def edit(cast, decision, **texts):
    for field, text in texts.items():
        briefs.write(actor=cast.admin, decision_id=decision.pk, field=field, text=text)


def staleness(decision):
    said = (e for node in room(decision).graph.options for e in (*node.scores, *node.checks))
    return {each.is_stale for each in said}


@pytest.fixture
def decision(cast, model):
    decision = cast.decision(must_haves=["It keeps order"])
    search_runs.search(decision)
    return decision


@pytest.mark.parametrize("field", ["question", "context", "requirements", "current"])
def test_rewording_the_brief_marks_every_estimate(cast, decision, field):
    edit(cast, decision, **{field: "A million events a second"})
    assert staleness(decision) == {True}


def test_the_matrix_and_the_adr_say_which_estimates_are_old(cast, decision):
    edit(cast, decision, requirements="A million events a second")
    ada, url = browser_of(cast.admin), f"/decisions/{decision.pk}/"
    assert "Before an edit" in ada.get(f"{url}compare/").text
    assert "(from before an edit)" in ada.get(f"{url}adr.md?layout=full").text


def test_a_new_title_or_rule_leaves_the_estimates(cast, decision):
    edit(cast, decision, title="The queue", question="Which  queue?")
    assert staleness(decision) == {False}


def test_the_next_search_estimates_again_and_keeps_peoples_scores(cast, model, decision):
    cast.score(decision, 2, 6)
    edit(cast, decision, requirements="A million events a second")
    model.scores["Kafka"] = 4
    ranking = search_runs.search(decision).ranking
    assert [ranking.by_number[number].total for number in (1, 2)] == [40, 60]
    assert not any(each.is_outdated for each in ranking.ranked_options)
    assert all(each.node.profile.version == 1 for each in ranking.contenders)


def test_a_new_estimate_is_not_blended_with_the_old(cast, model, decision):
    edit(cast, decision, question="Which queue for a million events a second?")
    model.scores["Kafka"] = 4
    assert (
        search_runs.ask(cast.admin, decision, NodeAction.SCORE, 1).ranking.by_number[1].total == 40
    )


def test_the_model_compares_the_options_again(cast, decision):
    before = search_runs.search(decision, scoring=ScoringMethod.HYBRID).graph.marks(Mark.VOTE)
    edit(cast, decision, requirements="A million events a second")
    after = search_runs.search(decision, scoring=ScoringMethod.HYBRID).graph.marks(Mark.VOTE)
    assert len([each for each in after if not each.is_stale]) == len(before) == len(after) / 2


@pytest.mark.parametrize(("reworded", "is_stale"), [("Other words", True), ("", False)])
def test_an_upgrade_marks_the_estimates_from_before_a_rewording(cast, decision, reworded, is_stale):
    texts = (decision.question, decision.title, decision.context, decision.current)
    before = reworded or " ".join([*texts, decision.requirements])
    with changes.edit(decision.pk, cast.admin) as change:
        change.note("edited the brief", replaced=f"{before}\n\nIts settings")
    import_module("decisions.migrations.0003_recount_open_decisions").recount(apps, None)
    assert staleness(decision) == {is_stale}


@pytest.mark.parametrize(("score", "is_parked"), [(9, False), (2, True)])
def test_an_option_parked_on_old_estimates_is_scored_again(cast, model, score, is_parked):
    model.scores["Kafka"] = 1
    decision = cast.decision()
    assert search_runs.search(decision).ranking.by_number[1].is_parked
    edit(cast, decision, requirements="A million events a second")
    model.scores["Kafka"] = score
    kafka = search_runs.search(decision).ranking.by_number[1]
    assert (kafka.total, kafka.is_parked) == (score * 10, is_parked)
