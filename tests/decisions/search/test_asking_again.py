"""Replies that come to nothing, and searches that ask again."""

import json

import pytest
from django.urls import reverse

from branchwise.llm import calls, endpoints
from branchwise.llm.messages import ModelReply, Usage
from branchwise.llm.models import CachedReply
from branchwise.runs.models import Run, Step
from decisions.domain.search_settings import FILL_IN, PRESETS
from decisions.search import actions
from decisions.search.params import NodeAction
from tests.support.cast import browser_of, room
from tests.support.model_server import Says
from tests.support.search_runs import ask, search, start
from tests.support.worker import work

PLACEHOLDERS = ("Option 1", "Option 2", "Which queue?")


def proposal(*names):
    said = {"description": "It works.", "strategy": "pattern", "family": "Queues"}
    return {"options": [{"name": each, **said} for each in names]}


def script(model, *names, times=1):
    model.script.extend([Says(json.dumps(proposal(*names)))] * times)


def again(decision, settings=PRESETS["quick"], **options):
    run = actions.start(actor=None, decision_id=decision.pk, settings=settings, **options)
    work()
    return Run.objects.get(pk=run.pk)


def test_a_search_whose_every_proposal_is_dropped_does_not_say_finished(decision, model):
    script(model, *PLACEHOLDERS, times=3)
    run = again(decision)
    assert (run.status, run.calls) == (Run.Status.STOPPED, 3)
    assert "what was dropped" in run.reason
    assert not CachedReply.objects.exists()


def test_the_next_search_asks_again_after_one_that_came_to_nothing(decision, model):
    script(model, *PLACEHOLDERS, times=3)
    again(decision)
    assert again(decision).status == Run.Status.FINISHED
    assert len(room(decision).graph.options) == 3


def test_an_expansion_that_comes_to_nothing_says_so(cast, model):
    decision = cast.decision({"Kafka": 7})
    script(model, *PLACEHOLDERS)
    ask(cast.member, decision, NodeAction.EXPAND, 1)
    assert Run.objects.get().status == Run.Status.STOPPED


def test_an_unusable_reply_from_an_earlier_release_is_not_recalled(cast, decision, model):
    start(decision)
    stored = ModelReply(proposal(*PLACEHOLDERS), "scripted", Usage(calls=1))
    calls.remember(endpoints.active(), [(Step.objects.get().request, stored)], cast.team.pk)
    work()
    assert [each.name for each in room(decision).graph.options] == ["Kafka", "Kinesis", "JetStream"]


def test_the_report_shows_what_was_dropped_and_a_member_can_add_it(cast, decision, model):
    script(model, "Kafka", "Plan B", "Pulsar")
    search(decision)
    url = f"/decisions/{decision.pk}/searches/1/"
    page = browser_of(cast.member).get(url).text
    assert "It reads as a placeholder." in page and "Add Plan B anyway" in page
    cast.add(decision, "Plan B")
    assert "Add Plan B anyway" not in browser_of(cast.member).get(url).text


@pytest.mark.parametrize("options", [{"uses_cache": False}, {"note": "Prefer what is managed."}])
def test_on_a_finished_tree_it_adds_options_and_replaces_estimates(cast, decision, model, options):
    search(decision)
    cast.score(decision, 2, 9)
    model.scores = {"Kafka": 4, "Kinesis": 4}
    model.requests.clear()
    again(decision, **options)
    ranking = room(decision).ranking
    assert len(ranking.graph.options) == 6
    assert (ranking.by_number[1].total, ranking.by_number[2].total) == (40, 90)
    assert all(options.get("note", "") in each for each in model.prompts)


def test_filling_in_afresh_makes_each_estimate_again_and_adds_no_option(decision, model):
    search(decision)
    assert again(decision, FILL_IN, uses_cache=False).calls == 3
    assert len(room(decision).graph.options) == 3
    assert again(decision).calls == 0


def test_the_quote_counts_the_calls_of_a_note(cast, decision):
    search(decision)
    url = reverse("estimate_search", args=[decision.pk])
    quote = browser_of(cast.member).get(url, {"preset": "quick", "note": "Cheap"}).context["quote"]
    assert quote.calls == again(decision, note="Cheap").calls


def test_the_options_of_a_brief_are_scored_and_stay_on_the_shortlist(cast, model):
    model.scores = {"Temporal": 1}
    decision = cast.decision(options=["Temporal", "Kafka", "kafka"])
    ranking = search(decision, depth=2, stop_at=100).ranking
    finalists = {each.node.name: each.total for each in ranking.finalists}
    assert finalists["Temporal"] == 10 and finalists["Kafka"]
    assert [each.name.casefold() for each in ranking.graph.options].count("kafka") == 1
