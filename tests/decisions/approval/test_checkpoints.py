import json

import pytest

from decisions.approval import adr, checkpoints, proposals, statistics
from decisions.approval.proposals import HeldUp
from decisions.domain import gate_facts
from decisions.domain.adr import layouts
from decisions.log.actions import answer_survey
from decisions.models import Decision, Record
from decisions.options import nodes, sections
from heuristics.models import Heuristic
from tests.support.approvals import (
    Answer,
    about,
    answer,
    gate,
    gates_page,
    phase,
    propose,
    proposed,
    sign,
    submit,
    voted,
)
from tests.support.cast import browser_of, room
from tests.support.model_server import Says
from tests.support.worker import work

SMALL = {"workflows_mapped": "3", "agents_needed": "2"}


def test_the_adr_names_the_checkpoint_of_each_sign_off(cast):
    gate(cast, "cost", checkpoint="review")
    decision = voted(cast, votes=())
    sign(cast.stakeholder, submit(cast, decision, "review"))
    sign(cast.stakeholder, propose(cast, decision))
    text = layouts.write(adr.for_decision(room(decision)))
    assert "Before the vote, Sam approved proposal 1" in text
    assert "At approval, Sam approved proposal 2" in text


def test_a_new_team_has_one_light_gate(cast):
    cast.decision()
    assert [each.heuristic.key for each in cast.team.gates.all()] == ["readiness"]
    assert cast.team.heuristics.count() == 9


def test_an_approve_goes_on_by_itself_and_is_on_the_record(cast):
    gate(cast, "scope")
    decision = cast.decision()
    with pytest.raises(HeldUp, match="Not known yet"):
        cast.add(decision, "Kafka")
    assert not decision.proposals.exists()
    answer(cast, decision, **SMALL)
    cast.score(decision, cast.add(decision, "Kafka"), 8)
    propose(cast, decision)
    said = "Before exploring, the gate “Scope complexity”, version 1, said **APPROVE** (PROCEED)"
    assert said in layouts.write(adr.for_decision(room(decision)), layouts.AdrLayout.FULL)


def test_a_review_waits_for_people_and_freezes_the_decision(cast):
    gate(cast, "scope")
    proposal = submit(cast, cast.decision())
    assert (phase(proposal), room(proposal.decision).decision.is_frozen) == ("frame", True)
    sign(cast.stakeholder, proposal)
    assert (phase(proposal), room(proposal.decision).decision.is_frozen) == ("explore", False)


def test_a_scope_veto_asks_for_a_phased_plan_and_offers_its_outline(cast):
    gate(cast, "scope")
    decision = cast.decision()
    answer(cast, decision, workflows_mapped="54")
    assert phase(submit(cast, decision)) == "frame"
    assert "Write a phased plan." in gates_page(cast.member, decision)
    outline = browser_of(cast.member).get(f"/decisions/{decision.pk}/gates/1/outline.md").text
    assert outline.startswith("# Which queue?\n\n## Overview")


def test_a_gated_phase_cannot_be_skipped(cast):
    gate(cast, "cost", checkpoint="review")
    decision = voted(cast, votes=())
    with pytest.raises(HeldUp):
        propose(cast, decision)
    with pytest.raises(HeldUp):
        cast.open_round(decision)


def test_a_question_that_meets_a_gate_opens_on_it_and_starts_no_search(cast, model):
    gate(cast, "scope", complexities=["high"])
    fields = {"question": "Which?", "complexity": "high", "explore": "now"}
    reply = browser_of(cast.member).post(f"/teams/{cast.team.pk}/new/", fields)
    assert reply.headers["HX-Redirect"].endswith("/decide/")
    assert room(Decision.objects.get()).search is None


@pytest.mark.parametrize(
    ("rules", "applies"),
    [
        ({"decision_types": ["data_model"]}, True),
        ({"decision_types": ["design_pattern"]}, False),
        ({"complexities": ["moderate", "high"]}, True),
        ({"decision_types": ["data_model"], "complexities": ["critical"]}, False),
        ({"is_on": False}, False),
    ],
)
def test_a_gate_applies_by_decision_type_and_complexity(cast, rules, applies):
    gate(cast, "scope", **rules)
    decision = cast.decision(decision_type="data_model")
    assert (checkpoints.next_checkpoint(decision) == "explore") == applies


def test_a_suggested_answer_counts_only_once_it_is_confirmed(cast, model, settings):
    settings.LLM_CONCURRENCY = 1
    gate(cast, "scope")
    decision, member = cast.decision(), browser_of(cast.member)
    url = f"/decisions/{decision.pk}/gates/answers/0/"
    said = ({"reason": "A guess.", "answer": each} for each in ("54", "several", "unknown"))
    model.script.extend(Says(json.dumps(each)) for each in said)
    member.post(f"{url}suggest/")
    work()
    page = gates_page(cast.member, decision)
    assert page.count('name="confirm"') == 1 and "would say REVIEW" in page
    member.post(url, {"confirm": "fact-0-workflows_mapped=54"})
    assert "would say VETO" in gates_page(cast.member, decision)


def test_saving_a_stale_form_keeps_what_someone_else_answered_and_refuses_nonsense(cast):
    gate(cast, "scope")
    decision, member = cast.decision(), browser_of(cast.member)
    url = f"/decisions/{decision.pk}/gates/answers/0/"
    answer(cast, decision, agents_needed="2")
    member.post(url, {"fact-0-workflows_mapped": "3", "fact-0-agents_needed": ""})
    assert "is not a number" in member.post(url, {"fact-0-agents_needed": "lots"}).text
    assert dict(decision.fact_answers.values_list("key", "value")) == SMALL


def test_the_decision_supplies_every_fact_that_the_editor_offers(cast):
    decision = voted(cast, votes=(1, 2), context="We are six.")
    cast.score(decision, 1, 8, reason="We ran it")
    nodes.critique(
        actor=cast.member, decision_id=decision.pk, number=1, name="Dear", description=""
    )
    found = gate_facts.derived(checkpoints.snapshot_of(room(decision), 1))
    assert all(found[each.key] is not None for each in gate_facts.catalogue())
    numbers = ("total", "lead", "support", "evidence", "open_concerns", "score_team_fit")
    assert [float(found[key]) for key in numbers] == [0.8, 10, 0.5, 1, 1, 0.8]
    assert found["adr_completeness"] * 7 == 3


def test_later_outcomes_show_false_approvals_and_rejections(cast):
    approved, waived, right = proposed(cast), proposed(cast, (2, 2)), proposed(cast)
    proposals.withdraw(**about(proposed(cast, (2, 2)), cast.member))
    sign(cast.stakeholder, waived, Answer.WAIVE)
    for proposal, has_held_up in ((approved, False), (waived, True), (right, True)):
        sign(cast.stakeholder, proposal)
        ids = {"actor": cast.member, "decision_id": proposal.decision_id}
        sections.note_outcome(has_held_up=has_held_up, note="", **ids)
    record = statistics.measure_performance(Heuristic.objects.get(key="readiness"))
    assert (list(record.verdicts.values()), record.waiver_rate) == ([2, 0, 2], 0.5)
    assert (record.false_approvals, record.false_rejections) == (
        [approved.decision],
        [waived.decision],
    )
    assert record.accuracy * 3 == 1 and record.time_to_answer.total_seconds() > 0


def test_a_heuristic_shows_the_confidence_in_what_it_approved_once_the_survey_closes(cast):
    proposal = proposed(cast)
    sign(cast.stakeholder, proposal)
    heuristic, record = Heuristic.objects.get(key="readiness"), Record.objects.get()
    for user, level in ((cast.admin, 5), (cast.member, 4), (cast.stakeholder, 1)):
        assert statistics.measure_performance(heuristic).confidence is None
        answer_survey(actor=user, record_id=record.pk, level=level)
    assert statistics.measure_performance(heuristic).confidence * 3 == 2
