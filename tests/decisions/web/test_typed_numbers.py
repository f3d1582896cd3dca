"""Every form reads a number the same way."""

from decimal import Decimal

import pytest
from django import forms

from branchwise.accounts.forms import WholeNumber
from branchwise.common.fields import NumberField
from heuristics.fields import FactValueField
from heuristics.values import ValueKind
from tests.permissions.endpoints import routes
from tests.support.cast import browser_of, room


def subclasses(kind):
    for each in kind.__subclasses__():
        yield from [each, *subclasses(each)]


@pytest.mark.parametrize(
    ("field", "typed", "meant"),
    [
        (NumberField(), "1,200", 1200),
        (NumberField(max_value=10, decimal_places=2), "7.500", Decimal("7.5")),
        (WholeNumber(), "10.0", 10),
        (WholeNumber(), "1,200", 1200),
        (FactValueField(ValueKind.NUMBER), "1,200", "1200"),
        (FactValueField(ValueKind.RATE), "1,200 per day", "1200 per day"),
        (FactValueField(ValueKind.TEXT), "1,200", "1,200"),
    ],
)
def test_a_field_takes_a_number_as_it_is_typed(field, typed, meant):
    assert field.clean(typed) == meant


def test_a_comma_that_made_a_number_too_large_is_named():
    with pytest.raises(forms.ValidationError, match="“7,125” reads as 7125"):
        NumberField(max_value=10).clean("7,125")


@pytest.mark.parametrize(("entry", "total"), [("10.0 Fits", 30), ("7,50", 22.5), ("07", 21)])
def test_a_cell_takes_a_score_as_it_is_typed(cast, entry, total):
    decision = cast.decision({"Kafka": None})
    url = f"/decisions/{decision.pk}/options/1/scores/{decision.criteria.first().pk}/"
    browser_of(cast.member).post(url, {"entry": entry})
    assert room(decision).ranking.by_number[1].low == total


def test_no_form_leaves_a_number_to_the_browser():
    """Chromium drops a comma from such a field, so that 7,5 becomes 75."""
    assert routes()
    # The pages send these themselves.
    untyped = {"version", "option", "closes"}
    assert [
        f"{form.__name__}.{name}"
        for form in subclasses(forms.Form)
        for name, field in form.base_fields.items()
        if isinstance(field.widget, forms.NumberInput) and name not in untyped
    ] == []
