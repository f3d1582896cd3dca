from decimal import Decimal

import pytest

from heuristics.definition import Limit, Outcome
from heuristics.values import Kind
from tests.support.heuristic_files import only, outcome


@pytest.mark.parametrize(
    ("written", "limit", "threshold", "kind"),
    [
        ("x: 0,7", Limit.FLOOR, "0,7", Kind.SHARE),
        ("x: 80%", Limit.FLOOR, "80%", Kind.SHARE),
        ("x: 2x per month", Limit.FLOOR, "2x per month", Kind.RATE),
        ("x: '<= 5'", Limit.CEILING, "5", Kind.NUMBER),
        ("x: at most 5", Limit.CEILING, "5", Kind.NUMBER),
        ("max_x: 5", Limit.CEILING, "5", Kind.NUMBER),
        ("custo_máximo: 5", Limit.CEILING, "5", Kind.NUMBER),
        ("maximise: 5", Limit.FLOOR, "5", Kind.NUMBER),
        ("size: 5", Limit.CEILING, "5", Kind.NUMBER),
        ("x: true", Limit.FLOOR, "yes", Kind.FLAG),
        ("x: false", Limit.CONTEXT, "", Kind.FLAG),
        ("x: null", Limit.CONTEXT, "", Kind.NUMBER),
        ("x: it depends", Limit.CONTEXT, "", Kind.NUMBER),
    ],
)
def test_a_threshold_is_a_floor_unless_shown_otherwise(written, limit, threshold, kind):
    fact = only(f"thresholds:\n  {written}\nveto_conditions: [size >= 9]").facts[0]
    assert (fact.limit, fact.threshold, fact.kind) == (limit, threshold, kind)


def test_a_strict_operator_fails_the_value_itself():
    definition = only("criteria: [{metric: uptime, threshold: 99, operator: '>'}]")
    assert [outcome(definition, uptime=each) for each in (99, 99.5)] == ["REVIEW", "APPROVE"]


def test_a_range_has_both_ends():
    definition = only("thresholds: {size: {min: 2, max: 5}}")
    found = [outcome(definition, size=each) for each in (1, 2, 5, 6)]
    assert found == ["REVIEW", "APPROVE", "APPROVE", "REVIEW"]


def test_a_criterion_may_have_veto_power():
    definition = only("criteria: {trust: {weight: 3, threshold: 0.7, veto_power: true}}")
    assert outcome(definition, trust=0.6) == Outcome.VETO


@pytest.mark.parametrize("mark", ["pass: 0.6", "approve: 60", "pass_mark: 6"])
def test_the_pass_mark_is_no_fact(mark):
    definition = only(f"weights: {{a: 30, b: 10}}\nthresholds: {{{mark}, review: 0.4}}")
    assert (definition.pass_mark, list(definition.fact)) == (Decimal("0.6"), ["a", "b"])
    assert outcome(definition, a=0.8, b=0) == Outcome.APPROVE
