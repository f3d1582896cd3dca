from decimal import Decimal

import pytest

from branchwise.formats import numbers
from heuristics import conditions

SAME = {
    "1200": ["1,200", "1 200", "1\u202f200", "1'200", "1200.0", " +1200 ", "1.2e3"],
    "1200.5": ["1,200.5", "1.200,5", "1 200,50", "1200,5"],
    "1200000": ["1,200,000", "1.200.000"],
    "1.2": ["1.2", "1,2", "1.200", "1,2000"],
    "0.125": ["0,125", ".125", ",125"],
    "-3": ["−3", "-3.", "-３"],
}


@pytest.mark.parametrize(("meant", "typed"), [(k, each) for k in SAME for each in SAME[k]])
def test_a_number_is_read_however_it_is_grouped(meant, typed):
    assert numbers.read(typed) == Decimal(meant)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("1200,500", "could mark thousands or decimals"),
        ("1,20,0", "not grouped in threes"),
        ("1,200,5", "not grouped in threes"),
        ("7 5", "not grouped in threes"),
        ("12 ms", "no unit"),
        ("NaN", "not a number"),
        ("7²", "not a number"),
        ("1e-999999", "not a number"),
        ("9" * 61, "too long"),
    ],
)
def test_what_is_unclear_is_refused_with_its_cause(typed, cause):
    with pytest.raises(numbers.BadNumber, match=cause):
        numbers.read(typed)


@pytest.mark.parametrize(
    ("typed", "cause"), [("1.000", "thousands or decimals"), ("7,5", "not a whole number")]
)
def test_a_whole_number_is_not_guessed(typed, cause):
    with pytest.raises(numbers.BadNumber, match=cause):
        numbers.read_whole(typed)


@pytest.mark.parametrize(
    "typed",
    ["1,200", "1'200", "1 200,5", "1.200,50", "1.200.000", "1.200", "3,1415", "1_000", "−5"],
)
def test_a_condition_reads_a_number_as_a_form_does(typed):
    assert conditions.parse(f"cost > {typed}").right.value == numbers.read(typed)
