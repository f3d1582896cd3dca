"""What people do to a search while it runs, and what they can see of it afterwards."""

import pytest
from django.urls import reverse

from branchwise.common.errors import Refused
from branchwise.runs.models import Run, Step
from decisions.approval import proposals
from decisions.domain.graph import NodeKind
from decisions.domain.search_settings import PRESETS, SearchMethod
from decisions.options import criteria
from decisions.search import actions, estimates
from decisions.search.operations import Abilities
from decisions.search.params import NodeAction
from decisions.search.planners.search import NAME
from decisions.web.forms.search import SearchForm
from tests.support.cast import browser_of, room
from tests.support.model_server import Says
from tests.support.search_runs import ask, named, search, start
from tests.support.worker import work


def test_step_by_step_makes_one_call_for_each_click(cast, decision, model):
    actions.start(actor=None, decision_id=decision.pk, settings=PRESETS["quick"], is_stepwise=True)
    for calls in (1, 2, 3):
        work()
        assert (len(model.requests), room(decision).search.run.status) == (calls, Run.Status.PAUSED)
        actions.step(actor=cast.member, decision_id=decision.pk)
    actions.resume(actor=cast.member, decision_id=decision.pk)
    work()
    assert room(decision).search.run.status == Run.Status.FINISHED


def test_a_note_reaches_every_later_step_and_no_earlier_one(cast, decision, model, settings):
    settings.LLM_CONCURRENCY = 1
    start(decision)
    work(steps=2)
    actions.steer(actor=cast.member, decision_id=decision.pk, note="Prefer managed.")
    work()
    assert ["Prefer managed." in each for each in model.prompts] == [False] * 2 + [True] * 5


def test_what_is_in_use_today_becomes_an_option_once(cast, model):
    decision = cast.decision(current="A cron job polls a table.")
    search(decision)
    first, *others = search(decision).graph.options
    assert (first.name, first.description) == (NAME, "A cron job polls a table.")
    assert len(others) == 3


def test_the_estimate_counts_what_is_in_use_today(cast, model):
    decision = cast.decision(current="A cron job polls a table.")
    estimated = estimates.expected_calls(room(decision).graph, PRESETS["quick"], Abilities())
    assert estimated == search(decision).search.run.calls


def test_only_the_teams_accepted_records_are_context(cast, model):
    accepted = cast.decision({"Postgres": 9, "MySQL": 7}, question="Which database?")
    cast.decision({"Varnish": 9}, question="Which cache?")
    cast.hold_vote(accepted, {cast.admin: 1})
    proposal = proposals.propose(
        actor=cast.admin, decision_id=accepted.pk, option=1, rationale="So"
    )
    proposals.record_unsigned(actor=cast.admin, decision_id=accepted.pk, digest=proposal.digest)
    search(cast.decision())
    assert "- Use Postgres: We choose" in model.prompts[0]
    assert "Varnish" not in model.prompts[0]


def test_a_step_shows_its_prompt_and_both_its_replies(cast, decision, model):
    model.script.append(Says("<b>Kafka</b>, I think."))
    search(decision)
    url = f"{decision.get_absolute_url()}searches/1/steps/{Step.objects.earliest('id').pk}/"
    page = browser_of(cast.viewer).get(url).text
    for text in ("Name 3 options", "&lt;b&gt;Kafka&lt;/b&gt;, I think.", "Carry the events with"):
        assert text in page


def test_a_replay_shows_the_tree_as_it_was_at_each_step(cast, decision):
    search(decision, depth=2)
    reader, url = browser_of(cast.viewer), f"{decision.get_absolute_url()}searches/1/replay/"
    frames = [reader.get(url, {"step": step}).text for step in (0, 1, 99)]
    assert [("Kinesis" in each, "sharded" in each) for each in frames] == [
        (False, False),
        (True, False),
        (True, True),
    ]


@pytest.mark.parametrize(
    ("brief", "method"),
    [
        ({"question": "Should we turn on HTTP/2?"}, SearchMethod.SINGLE),
        ({"question": "Should we use Kafka or SQS?"}, SearchMethod.TREE),
        ({"decision_type": "architecture_style", "must_haves": list("abcdef")}, SearchMethod.GRAPH),
    ],
)
def test_a_method_is_suggested_for_the_brief(cast, brief, method):
    assert estimates.advise(room(cast.decision(**brief)).graph).method == method


def test_a_request_outlives_the_must_have_that_it_asked_about(cast, decision):
    cast.add(decision, "Mine")
    actions.ask(actor=cast.member, decision_id=decision.pk, request=NodeAction.SCORE, numbers=[1])
    actions.pause(actor=cast.member, decision_id=decision.pk)
    criteria.retire_must_have(
        actor=cast.member,
        decision_id=decision.pk,
        must_have_id=decision.must_haves.get().pk,
        is_retired=True,
    )
    actions.resume(actor=cast.member, decision_id=decision.pk)
    work()
    assert room(decision).ranking.by_number[1].total is not None


def test_a_comparison_that_has_been_made_is_not_said_to_be_made_again(cast, decision):
    search(decision)
    ask(cast.member, decision, NodeAction.COMPARE, 1, 2)
    with pytest.raises(Refused, match="already compared"):
        ask(cast.member, decision, NodeAction.COMPARE, 2, 1)


def test_buttons_and_filling_in_park_by_the_decisions_own_threshold(cast, decision, model):
    model.scores = {"Kafka, managed": 1}
    search(decision, park_under=0)
    assert not ask(cast.member, decision, NodeAction.EXPAND, 1).graph.parked
    form = SearchForm(room(decision).decision, {"preset": "fill"})
    assert form.is_valid() and form.cleaned_data["settings"].park_under == 0


@pytest.mark.parametrize("tab", ["tree", "compare"])
def test_a_request_during_a_pause_says_that_it_waits_and_is_the_next_step(cast, decision, tab):
    ids = {"actor": cast.member, "decision_id": decision.pk}
    member, url = browser_of(cast.member), reverse(tab, args=[decision.pk, 1])
    start(decision)
    work(steps=1)
    assert "waits" not in member.get(url).text
    actions.pause(**ids)
    work()
    assert "What you ask of the model waits" in member.get(url).text
    member.post(reverse("ask_critique", args=[decision.pk, 1]))
    work()
    assert "1 requested step waits" in member.get(url).text
    actions.step(**ids)
    work()
    assert named(room(decision).graph, NodeKind.CRITIQUE) == ["A flaw in Kafka"]
    assert "requested step" not in member.get(url).text


@pytest.mark.parametrize(("complexity", "preset"), [("low", "Quick"), ("critical", "Deep")])
def test_a_preset_is_suggested_for_the_briefs_complexity(cast, model, complexity, preset):
    url = reverse("tree", args=[cast.decision(complexity=complexity).pk])
    assert f"Suggested: {preset}" in browser_of(cast.member).get(url).text
    assert estimates.reach(complexity, is_small=True).preset == "quick"


def test_an_expedited_decision_is_told_to_search_quickly(cast, model):
    url = reverse("tree", args=[cast.decision(complexity="critical", haste="Blocked").pk])
    assert "Suggested: Quick" in browser_of(cast.member).get(url).text


def test_a_pause_stops_naming_a_next_step_that_a_request_has_overtaken(cast, decision):
    member, url = browser_of(cast.member), reverse("tree", args=[decision.pk])
    actions.start(actor=None, decision_id=decision.pk, settings=PRESETS["quick"], is_stepwise=True)
    work()
    assert "Next: Scoring" in member.get(url).text
    ask(cast.member, decision, NodeAction.CRITIQUE, 1)
    assert "Next: Scoring" not in member.get(url).text
