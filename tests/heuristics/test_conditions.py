from fractions import Fraction

import pytest

from heuristics import conditions, values
from heuristics.conditions import BadCondition
from heuristics.values import Between

FACTS = {"a": Fraction(1), "b": Fraction(0), "risk": Fraction(7, 10), "tier": "Gold"}
FACTS |= {"often": values.read("1x per week")[0], "total": Between(Fraction(2), Fraction(4))}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("risk < 0.7", False),
        ("risk >= 70%", True),
        ("a = true AND b == false", True),
        ("NOT b and not (a AND b)", True),
        ("a OR a AND b", True),
        ("(a OR a) AND b", False),
        ("often > 2x per month AND often < 5/month", True),
        ("tier == 'gold'", True),
        ("risk < a", True),
        ("missing OR a", True),
        ("missing AND b", False),
        ("missing AND a", None),
        ("NOT missing", None),
        ("total >= 2", True),
        ("total > 2", None),
        ("notes OR order", None),
    ],
)
def test_a_condition_is_true_false_or_unknown(text, expected):
    assert conditions.truth(conditions.parse(text), FACTS) is expected


@pytest.mark.parametrize(
    ("text", "position", "cause"),
    [
        ("risk <", 6, "needs a fact or a value"),
        ("(a OR b", 7, "closing bracket"),
        ("a b", 2, "“b” stands where"),
        ("tier == 'gold", 8, "never closed"),
        ("__import__('os')", 10, "“(” stands where"),
        ("NOT " * 100 + "a", 0, "too deeply"),
    ],
)
def test_a_mistake_is_reported_at_its_place(text, position, cause):
    with pytest.raises(BadCondition) as caught:
        conditions.parse(text)
    assert caught.value.position == position and cause in str(caught.value)
