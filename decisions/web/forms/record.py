from decimal import MAX_PREC, Decimal, localcontext
from typing import Any

from django import forms

from branchwise.accounts.forms import WholeNumber
from branchwise.common.fields import DayField, LineField, NumberField
from decisions.domain.triggers import Category, Side, TriggerTerms
from decisions.models.log import READING_PLACES

AMOUNT: dict[str, Any] = {"max_digits": 21, "decimal_places": 6}
LARGEST = 10**15 - 1


class TriggerForm(forms.Form):
    category = forms.TypedChoiceField(
        choices=[(each, each.capitalize()) for each in Category], coerce=Category
    )
    metric = LineField(label="What to watch", max_length=200, placeholder="p95 latency of checkout")
    side = forms.TypedChoiceField(
        label="When it is",
        choices=[(each, each) for each in Side],
        coerce=Side,
        required=False,
        empty_value=Side.ABOVE,
    )
    threshold = NumberField(required=False, min_value=None, **AMOUNT)
    unit = LineField(required=False, max_length=30, placeholder="ms")
    window_days = WholeNumber(
        label="For how many days", required=False, min_value=0, max_value=3650, initial=7
    )
    due_on = DayField(label="Or on this day", required=False)

    def clean(self) -> None:
        given = self.cleaned_data
        if self.errors:
            return
        if (given["threshold"] is None) == (given["due_on"] is None):
            self.add_error("threshold", "Give either a threshold or a day.")
        elif given["due_on"]:
            given["terms"] = TriggerTerms(
                given["category"], given["metric"], due_on=given["due_on"]
            )
        elif given["window_days"] is None:
            self.add_error("window_days", "Give a number. With 0, a single reading fires it.")
        else:
            given["terms"] = TriggerTerms(**given)


class ReadingForm(forms.Form):
    value = NumberField(label="Reading", min_value=-LARGEST, max_value=LARGEST)
    taken_on = DayField(label="Taken on", required=False)

    def clean_value(self) -> Decimal:
        """A monitor sends as many digits as its arithmetic left."""
        with localcontext(prec=MAX_PREC):
            return round(self.cleaned_data["value"], READING_PLACES)


class StandByForm(forms.Form):
    why = LineField(label="Why it still holds", max_length=1000)
