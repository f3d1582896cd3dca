from decimal import MAX_PREC, Decimal, localcontext
from typing import Any

from django import forms
from django.utils.safestring import SafeString

from branchwise.accounts.forms import WholeNumber
from branchwise.common.fields import DayField, LineField, NumberField, TextField
from branchwise.formats import markdown
from decisions.domain.snapshot import SectionKind
from decisions.domain.triggers import Category, Side, TriggerTerms
from decisions.models import AdrSection, Decision
from decisions.models.log import READING_PLACES
from decisions.web.presenters import adr

AMOUNT: dict[str, Any] = {"max_digits": 21, "decimal_places": 6}
LARGEST = 10**15 - 1


class SectionForm(forms.Form):
    version = forms.IntegerField(widget=forms.HiddenInput)

    def __init__(self, row: AdrSection, data: Any = None) -> None:
        self.row, self.part = row, SectionKind(row.part)
        initial = {"text": row.text, "version": row.version}
        super().__init__(data, initial=initial, auto_id=f"{row.part}-%s")
        self.fields["text"] = TextField(
            label=self.part.label,
            rows=5,
            required=False,
            max_length=self.part.longest,
            help_text=f"{self.part.hint} Markdown works.",
        )

    @property
    def preview(self) -> SafeString:
        return adr.html(markdown.contained(self.row.text))

    @property
    def draft(self) -> SafeString:
        return adr.html(markdown.contained(self.row.draft))


def section_forms(decision: Decision, option: int) -> list[SectionForm]:
    """With no option there is only the context to write."""
    rows = {(each.option, each.part): each for each in decision.adr_sections.all()}
    parts = list(SectionKind) if option else [SectionKind.CONTEXT]
    return [SectionForm(rows.get((p.owner(option), p)) or AdrSection(part=p)) for p in parts]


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
