from typing import Any

from django import forms

from accounts.forms import Day, Line, Text
from accounts.models import User
from decisions import access
from decisions.meeting import agenda
from decisions.meeting.minutes import Outcome
from decisions.review.forms import HoursField


class StepField(forms.TypedChoiceField):
    def __init__(self, **options: Any) -> None:
        choices = [(each.key, each.label) for each in agenda.STEPS]
        super().__init__(choices=choices, coerce=agenda.BY_KEY.__getitem__, **options)


class StartForm(forms.Form):
    deadline = HoursField(label="It ends", none="Live, in about 30 minutes")
    step = StepField(required=False, empty_value=agenda.STEPS[0])


class StepForm(forms.Form):
    step = StepField()
    closes = forms.IntegerField(required=False, min_value=1)


class ConclusionForm(forms.Form):
    outcome = forms.TypedChoiceField(
        choices=[
            (Outcome.REWORK, "Rework: explore further, and meet again"),
            (Outcome.POSTPONE, "Postpone: take it up on a later day"),
            (Outcome.REJECT, "Reject: take none of the options"),
        ],
        coerce=Outcome,
    )
    until = Day(label="Until", required=False)
    note = Text(label="Why, and what is missing?", rows=2, max_length=4000)


class ActionForm(forms.Form):
    text = Line(label="Action", max_length=500)
    owner = forms.ModelChoiceField(User.objects.none(), empty_label="Choose")
    due_on = Day(label="By")

    def __init__(self, team_id: int, data: Any = None) -> None:
        super().__init__(data, auto_id="action_%s")
        self.fields["owner"].queryset = access.contributors(team_id)  # type: ignore[attr-defined]
