from decimal import Decimal
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from heuristics import actions
from heuristics.verdicts import Definition, Measure, Outcome, evaluate
from tests.support.cast import browser_of

GATE = Definition(
    "Gate",
    (
        Measure("a", "A", "", Decimal(3), Decimal("0.6"), Decimal("0.3"), "Mend A.", "What is A?"),
        Measure("b", "B", "", Decimal(1), question="What is B?"),
    ),
)

shares = st.fractions(0, 1, max_denominator=20)


@pytest.mark.parametrize(
    ("a", "b", "outcome"),
    [
        ("0.6", "1", Outcome.APPROVE),
        ("0.6", "0.99", Outcome.REVIEW),
        ("0.59", "1", Outcome.REVIEW),
        ("0.3", "1", Outcome.REVIEW),
        ("0.29", "1", Outcome.VETO),
        ("0.29", None, Outcome.VETO),
        (None, "1", Outcome.REVIEW),
        ("0.8", None, Outcome.REVIEW),
        ("1", None, Outcome.APPROVE),
    ],
)
def test_the_strictest_of_veto_threshold_and_score_wins(a, b, outcome):
    assert evaluate(GATE, {"a": a and Fraction(a), "b": b and Fraction(b)}).outcome == outcome


def test_a_verdict_says_why_and_what_to_do():
    veto = evaluate(GATE, {"a": Fraction("0.299"), "b": Fraction(1)}).findings[0]
    assert (veto.reason, veto.next_step) == ("A is 0.29, under 0.30.", "Mend A.")
    assert evaluate(GATE, {"a": Fraction("0.8")}).findings[0].next_step == "What is B?"


@given(a=shares, b=shares, hidden=st.sampled_from("ab"))
def test_a_missing_fact_approves_only_where_any_value_of_it_would(a, b, hidden):
    facts = {"a": a, "b": b}
    if evaluate(GATE, {**facts, hidden: None}).outcome == Outcome.APPROVE:
        assert evaluate(GATE, facts).outcome == Outcome.APPROVE


def publish(cast, by, **changes):
    url = f"/teams/{cast.team.pk}/gate/"
    form = browser_of(cast.admin).get(url).context["form"]
    fields = {field.name: "" if field.value() is None else field.value() for field in form}
    return browser_of(by).post(url, fields | changes)


def test_an_admins_edit_becomes_a_new_version_and_leaves_the_old_one(cast):
    publish(cast, cast.admin, total_weight=5, support_veto_under="")
    old, new = actions.team_gate(cast.team.pk).versions.order_by("number")
    assert [version.definition.measures[0].weight for version in (old, new)] == [40, 5]
    assert new.definition.measures[1].veto_under is None


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"pass_mark": 70}, "less than or equal to 1"),
        ({"total_veto_under": "0.9"}, "cannot be above"),
        ({"total_weight": -1}, "greater than or equal to 0"),
        ({"based_on": 0, "total_weight": 1}, "while you were editing"),
        ({}, "Nothing has changed"),
    ],
)
def test_a_bad_edit_is_refused_with_its_cause(cast, changes, message):
    assert message in publish(cast, cast.admin, **changes).text
    assert actions.team_gate(cast.team.pk).latest().number == 1


def test_a_member_cannot_publish(cast):
    publish(cast, cast.member, total_weight=5)
    assert actions.team_gate(cast.team.pk).latest().number == 1
