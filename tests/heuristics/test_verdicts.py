from dataclasses import replace
from decimal import Decimal
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from heuristics import actions, conditions, validation, values
from heuristics.definition import Definition, Fact, Limit, Outcome, Rule
from heuristics.values import ValueKind
from heuristics.verdicts import evaluate

KINDS = {"x": ValueKind.SHARE, "y": ValueKind.SHARE, "flag": ValueKind.FLAG}
# Every constant below is a multiple of a quarter, so these reach every region between them.
GRID = [Fraction(n, 8) for n in range(9)]
POSSIBLE = {"x": GRID, "y": GRID, "flag": [values.NO, values.YES]}

numbers = st.sampled_from(["0", "0.25", "0.5", "0.75", "1"])
signs = st.sampled_from(["<", "<=", ">", ">=", "==", "!="])
atoms = st.just("flag") | st.builds(
    "{} {} {}".format, st.sampled_from("xy"), signs, numbers | st.just("y")
)
whens = st.recursive(
    atoms,
    lambda part: (
        st.builds("NOT ({})".format, part)
        | st.builds("({}) {} ({})".format, part, st.sampled_from(["AND", "OR"]), part)
    ),
    max_leaves=3,
)
outcomes = st.sampled_from(Outcome)


def fact(key):
    return st.builds(
        Fact,
        key=st.just(key),
        label=st.just(key),
        kind=st.just(KINDS[key]),
        weight=st.sampled_from([Decimal(0), Decimal(0), Decimal(1), Decimal(3)]),
        limit=st.sampled_from([Limit.CONTEXT, *Limit]),
        threshold=st.sampled_from(["0", "1"]) if key == "flag" else numbers,
        has_veto_power=st.booleans(),
    )


definitions = st.builds(
    Definition,
    id=st.just("any"),
    name=st.just("Any"),
    facts=st.tuples(*map(fact, KINDS)),
    pass_mark=numbers.map(Decimal),
    vetoes=st.lists(st.builds(Rule, whens, st.just("VETO")), max_size=2).map(tuple),
    branches=st.lists(st.builds(Rule, whens, outcomes), max_size=2).map(tuple),
    fallback=st.builds(Rule, then=st.just(Outcome.APPROVE) | outcomes),
)
some_facts = st.fixed_dictionaries(
    {}, optional={k: st.sampled_from(v) for k, v in POSSIBLE.items()}
)


def shipped(key, **facts):
    return evaluate(actions.shipped()[key], {k: values.read(str(v))[0] for k, v in facts.items()})


@given(definitions, some_facts)
def test_a_missing_fact_that_could_change_the_verdict_gives_review_and_a_question(
    definition, known
):
    missing = [key for key in KINDS if key not in known]
    fillings = product(*(POSSIBLE[key] for key in missing))
    possible = {
        evaluate(definition, known | dict(zip(missing, each, strict=True))).outcome
        for each in fillings
    }
    verdict = evaluate(definition, known)
    if len(possible) > 1:
        assert verdict.outcome == Outcome.REVIEW and verdict.questions
    elif not verdict.questions:
        assert {verdict.outcome} == possible
    assert {each.key for each in verdict.questions if each.key} <= set(missing)


@given(definitions, some_facts, whens)
def test_one_that_is_said_never_to_approve_never_does(definition, known, when):
    definition = replace(definition, vetoes=(*definition.vetoes, Rule(when, "REVIEW")))
    fillings = (dict(zip(POSSIBLE, each, strict=True)) for each in product(*POSSIBLE.values()))
    if any(not each.key for each in evaluate(definition, known).questions):
        assert Outcome.APPROVE not in {evaluate(definition, each).outcome for each in fillings}


@given(definitions, some_facts, whens)
def test_a_true_veto_always_wins(definition, known, when):
    holds = conditions.truth(conditions.parse(when), known)
    if holds is None:
        when, known = "flag", known | {"flag": values.YES}
    veto = Rule(f"NOT ({when})" if holds is False else when, "VETO")
    vetoed = Definition(**vars(definition) | {"vetoes": (*definition.vetoes, veto)})
    assert evaluate(vetoed, known).outcome == Outcome.VETO


@pytest.mark.parametrize(
    ("rules", "outcome"),
    [
        ({"vetoes": (Rule("x < 0.5", "VETO"), Rule("x >= 0.5", "VETO"))}, "VETO"),
        ({"vetoes": (Rule("x < y AND y < x", "VETO"), Rule("x > 1", "VETO"))}, "APPROVE"),
        ({"branches": (Rule("flag"), Rule("NOT flag")), "fallback": Rule(then="VETO")}, "APPROVE"),
        ({"vetoes": (Rule("x > 0.3 AND x < y AND y < 0.301", "VETO"),)}, "REVIEW"),
    ],
)
def test_an_unknown_fact_asks_nothing_where_every_value_gives_one_verdict(rules, outcome):
    facts = tuple(Fact(key, key, kind) for key, kind in KINDS.items())
    verdict = evaluate(Definition("any", "Any", facts=facts, **rules), {})
    assert (verdict.outcome, bool(verdict.questions)) == (outcome, outcome == "REVIEW")


@pytest.mark.parametrize("definition", actions.shipped().values(), ids=actions.shipped())
def test_each_shipped_heuristic_is_sound_and_approves_nothing_unseen(definition):
    assert list(validation.problems(definition)) == []
    assert evaluate(definition, {}).outcome == Outcome.REVIEW


@pytest.mark.parametrize(
    ("workflows", "parts", "has_precedent", "outcome"),
    [
        (54, 14, "yes", "VETO"),
        (25, 12, "yes", "VETO"),
        (6, 4, "yes", "APPROVE"),
        (3, 2, "yes", "APPROVE"),
        (6, 4, "no", "REVIEW"),
        (10, 1, "yes", "VETO"),
        (9, 7, "yes", "APPROVE"),
    ],
)
def test_the_scope_gate(workflows, parts, has_precedent, outcome):
    facts = {"workflows_mapped": workflows, "agents_needed": parts}
    assert shipped("scope", domain_precedent=has_precedent, **facts).outcome == outcome


@pytest.mark.parametrize(
    ("frequency", "impact", "ease", "label", "outcome"),
    [
        ("3x per week", 0.9, 0.9, "AUTOMATE", "APPROVE"),
        ("3x per week", 0.9, 0.2, "KEEP_MANUAL", "REVIEW"),
        ("2x per year", 0.2, 0.2, "ELIMINATE", "VETO"),
        ("1x per month", 0.9, 0.9, "", "REVIEW"),
    ],
)
def test_own_labels_map_to_outcomes_and_the_strictest_wins(frequency, impact, ease, label, outcome):
    facts = {"frequency": frequency, "impact": impact, "automatability": ease}
    verdict = shipped("automation", standardization=1, guardrails_present="yes", **facts)
    assert (verdict.label, verdict.outcome) == (label, outcome)


def test_a_verdict_shows_each_rule_in_order_and_an_approval_can_carry_conditions():
    shares = dict.fromkeys(["vision_clarity", "goal_alignment", "resource_efficiency"], 0.9)
    verdict = shipped("strategy", contradicts="no", enables="no", opens_options="yes", **shares)
    assert [(step.stage, step.holds) for step in verdict.steps] == [
        ("Veto", "no"),
        ("Termination", "no"),
        ("Branch", "no"),
        ("Branch", "yes"),
        ("Fallback", "not reached"),
        *[("Threshold", "no")] * 3,
        ("Score", "yes"),
    ]
    assert (verdict.outcome, len(verdict.conditions)) == ("APPROVE", 1)


def test_a_weighted_score_exactly_on_the_pass_mark_passes_and_a_ceiling_counts_inversely():
    risk = Fact("risk", "Risk", weight=Decimal(1), limit=Limit.CEILING, threshold="0.5")
    definition = Definition("any", "Any", facts=(risk,))
    found = [evaluate(definition, {"risk": Fraction(n, 100)}).outcome for n in (30, 31)]
    assert found == ["APPROVE", "REVIEW"]


@pytest.mark.parametrize("word", ["gold", "1", "1.5", "Yes"])
def test_a_veto_on_text_holds_and_is_asked_about_even_where_it_looks_like_a_number(word):
    tier, veto = Fact("tier", "Tier", ValueKind.TEXT), Rule(f"tier == '{word}'", "VETO")
    definition = Definition("any", "Any", facts=(tier,), vetoes=(veto,))
    said = [evaluate(definition, {"tier": each}).outcome for each in (word.upper(), None, "other")]
    assert said == ["VETO", "REVIEW", "APPROVE"]


def test_a_verdict_speaks_in_percentages_also_where_a_message_quotes_its_condition():
    fact = Fact("total", "Total", weight=Decimal(1), limit=Limit.FLOOR, threshold="0.65")
    rule = Rule("total < 0.40", Outcome.VETO, message="It is {n}, under 0.40. See policy 1.2.")
    verdict = evaluate(Definition("a", "A", facts=(fact,), vetoes=(rule,)), {"total": GRID[3]})
    assert verdict.steps[0].rule == "“Total” is under 40%"
    assert verdict.reasons == [
        "It is 37.5%, under 40%. See policy 1.2.",
        "Total is 37.5%, under 65%.",
        "The weighted score, 37.5%, is under the pass mark of 70%. It loses most on “Total”.",
    ]
