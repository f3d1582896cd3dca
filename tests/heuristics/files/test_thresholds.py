from decimal import Decimal

import pytest

from branchwise.formats.documents import BadDocument
from heuristics.definition import Limit, Outcome
from heuristics.values import ValueKind
from tests.support.heuristic_files import blocks, only, outcome, verdict


@pytest.mark.parametrize(
    ("written", "limit", "threshold", "kind"),
    [
        ("x: 0,7", Limit.UNSTATED, "0,7", ValueKind.SHARE),
        ("min_x: 80%", Limit.FLOOR, "80%", ValueKind.SHARE),
        ("x: 2x per month", Limit.UNSTATED, "2x per month", ValueKind.RATE),
        ("x: '<= 5'", Limit.CEILING, "5", ValueKind.NUMBER),
        ("x: at most 5", Limit.CEILING, "5", ValueKind.NUMBER),
        ("max_x: 5", Limit.CEILING, "5", ValueKind.NUMBER),
        ("custo_máximo: 5", Limit.CEILING, "5", ValueKind.NUMBER),
        ("maximise: 5", Limit.UNSTATED, "5", ValueKind.NUMBER),
        ("lower_limit: 5", Limit.UNSTATED, "5", ValueKind.NUMBER),
        ("staff: 5", Limit.FLOOR, "5", ValueKind.NUMBER),
        ("x: < 250 ms", Limit.CEILING, "250 ms", ValueKind.NUMBER),
        ("max_x: 12,500", Limit.CEILING, "12,500", ValueKind.NUMBER),
        ("size: 5", Limit.CEILING, "5", ValueKind.NUMBER),
        ("x: true", Limit.FLOOR, "yes", ValueKind.FLAG),
        ("x: false", Limit.CONTEXT, "", ValueKind.FLAG),
        ("x: null", Limit.CONTEXT, "", ValueKind.NUMBER),
        ("x: it depends", Limit.CONTEXT, "", ValueKind.NUMBER),
    ],
)
def test_a_threshold_has_the_direction_that_its_file_gives(written, limit, threshold, kind):
    fact = only(f"thresholds:\n  {written}\nveto_conditions: [size >= 9, staff < 2]").facts[0]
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


@pytest.mark.parametrize("loss", [0.001, 0.05, 0.4])
def test_a_threshold_with_no_direction_never_approves_and_asks_for_one(loss):
    (block,) = blocks("thresholds: {packet_loss: 0.05}")
    found = verdict(block.definition, packet_loss=loss)
    assert found.outcome == Outcome.REVIEW
    assert [(each.key, each.text) for each in found.questions] == [
        ("", "Is 0.05 the most or the least that “packet loss” may be?")
    ]
    assert "direction" in found.reasons[0] and "<= 0.05" in block.warnings[0]


def test_a_weight_makes_a_floor_only_of_a_fact_from_0_to_1():
    definition = only("weights: {fit: 2, lag: 1}\nthresholds: {fit: 0.6, lag: 300}")
    assert [each.limit for each in definition.facts] == [Limit.FLOOR, Limit.UNSTATED]


def test_a_label_that_vetoes_gives_a_direction():
    definition = only("thresholds: {uses: 4}\ndecision_tree: IF uses < 1 THEN ELIMINATE")
    assert definition.fact["uses"].limit == Limit.FLOOR


def test_a_threshold_in_prose_becomes_a_question():
    definition = only("thresholds: {max_teams: 3, restore: within one shift}")
    (question,) = verdict(definition, max_teams=2).questions
    assert "restore meets “within one shift”" in question.text
    found = [outcome(definition, max_teams=2, **{question.key: each}) for each in ("yes", "no")]
    assert found == ["APPROVE", "REVIEW"]


@pytest.mark.parametrize(
    ("condition", "within", "beyond"),
    [
        ("x > 25,000", "25000", "25,001"),
        ("x > 1,250,000.50", "1 250 000", "1_250_001"),
        ("x > 0,125", "0.125", "0,13"),
        ("x > 300ms", "300", "301"),
        ("x > 300 ms", "0.3 s", "2s"),
        ("x > 300ms AND x > 1s", "900", "1100"),
        ("2 GB < x", "1500MB", "3"),
        ("x > $4k", "4,000 USD", "$4,000.01"),
        ("x >= 90 days", "12 weeks", "90"),
        ("x > €500/month", "€6,000 a year", "501"),
    ],
)
def test_a_number_with_separators_or_a_unit_makes_a_rule(condition, within, beyond):
    definition = only(f"veto_conditions:\n  - {condition}")
    assert [outcome(definition, x=each) for each in (within, beyond)] == ["APPROVE", "VETO"]


def test_a_bare_number_is_in_the_unit_that_the_facts_name_gives():
    definition = only("veto_conditions: [boot_ms > 2s]")
    assert [outcome(definition, boot_ms=each) for each in (900, 2100)] == ["APPROVE", "VETO"]
    assert verdict(definition).questions[0].text == "What is “boot ms”? (in ms)"


def test_a_fact_in_a_unit_of_something_else_is_refused():
    with pytest.raises(BadDocument, match="not a number in USD"):
        outcome(only("veto_conditions: [fee > $40]"), fee="€30")


@pytest.mark.parametrize("text", ["veto_conditions: [fee > 25,000]", "thresholds: {cap: 25,000}"])
def test_a_number_that_yaml_cuts_at_its_comma_is_refused(text):
    assert "quote it" in blocks(text)[0].problem


def test_a_small_figure_is_shown_with_all_its_digits():
    found = verdict(only("thresholds: {max_loss: 0.001}"), max_loss=0.0042)
    assert found.reasons == ["max loss is 0.42%, over 0.1%."]
