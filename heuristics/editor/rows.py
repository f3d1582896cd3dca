"""The editor's forms: one for the heuristic's own fields, and one for each kind of row."""

from decimal import Decimal
from typing import Any

from django import forms

from accounts.forms import Line, Number, Text
from heuristics import sentences, soundness
from heuristics.definition import Limit, Outcome
from heuristics.values import BadValue, Kind, tidied
from heuristics.vocabulary import known

KINDS = {
    Kind.SHARE: "From 0 to 1",
    Kind.FLAG: "Yes or no",
    Kind.NUMBER: "A number",
    Kind.RATE: "A rate",
    Kind.TEXT: "Text",
}
LIMITS = {Limit.CONTEXT: "Left to context", Limit.FLOOR: "At least", Limit.CEILING: "At most"}
UNDECIDED = {Limit.UNSTATED: "No direction"}
OUTCOMES = [(each.value, each.value) for each in Outcome]
# Exact arithmetic on 1e-999999999 would never end.
MOST_DIGITS = 40


class Lines(Text):
    """A list, with an item on each line."""

    def __init__(self, label: str, help_text: str = "One on each line.") -> None:
        super().__init__(label=label, required=False, rows=2, help_text=help_text)

    def clean(self, value: Any) -> tuple[str, ...]:
        return tuple(filter(None, map(str.strip, super().clean(value).splitlines())))


def _prose(label: str, **options: Any) -> Text:
    return Text(label=label, required=False, rows=1, **options)


class Row(forms.Form):
    # A hidden step's fields could not show the browser's own complaint.
    use_required_attribute = False


class OwnForm(Row):
    name = Line(max_length=200, placeholder="Vendor risk")
    id = Line(required=False, help_text="It names the heuristic in files, and never changes.")
    purpose = _prose("What does it decide?")
    owner = Line(label="Who looks after it?", required=False)
    phase = forms.ChoiceField(label="The checkpoint that it is for", required=False)
    pass_mark = Number(
        max_value=1,
        max_digits=MOST_DIGITS,
        help_text="A weighted score under this gives REVIEW.",
    )
    remediation = Lines("What to do after a veto")
    outline = _prose(
        "An outline that a veto offers", help_text="Markdown, such as a plan's headings."
    )
    validation_questions = Lines("What an approver should ask themselves")
    notes = _prose("Notes")

    def __init__(self, data: Any) -> None:
        super().__init__(data)
        # An imported file has its own names for phases.
        given = data.get("phase", "")
        self.fields["phase"].choices = {given: given or "Any", **known().phases}  # type: ignore[attr-defined]


class FactForm(Row):
    label = Line(label="Fact", placeholder="Ease of leaving")
    key = Line(label="Its name in conditions", required=False)
    kind = forms.TypedChoiceField(label="Measured as", choices=KINDS, coerce=Kind)
    question = _prose("The question to ask")
    is_derived = forms.BooleanField(label="The decision supplies it", required=False)
    weight = Number(required=False, max_value=soundness.LARGEST_WEIGHT, max_digits=MOST_DIGITS)
    limit = forms.TypedChoiceField(label="Threshold", choices=LIMITS, coerce=Limit)
    threshold = Line(label="Value", required=False)
    has_veto_power = forms.BooleanField(label="Veto power", required=False)
    remedy = _prose("What to do when it misses its threshold")
    unit = Line(required=False, placeholder="ms, GB or USD/month")

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        # Only an import leaves a threshold so.
        if self["limit"].value() == Limit.UNSTATED:
            self.fields["limit"].choices = UNDECIDED | LIMITS  # type: ignore[attr-defined]

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        data["weight"] = data.get("weight") or Decimal(0)
        if data.get("limit") == Limit.CONTEXT:
            data |= {"threshold": "", "has_veto_power": False}
        if data.get("kind") != Kind.NUMBER:
            data["unit"] = ""
        try:
            data["threshold"] = tidied(data.get("kind", Kind.TEXT), data.get("threshold", ""))
        except BadValue as problem:
            self.add_error("threshold", f"{problem}.")
        return data


class ClauseForm(Row):
    fact = forms.ChoiceField(
        error_messages=dict.fromkeys(["required", "invalid_choice"], "Choose a fact.")
    )
    operator = forms.ChoiceField(label="Comparison", choices=sentences.OPERATORS)
    value = Line(placeholder="A value, or a fact", error_messages={"required": "Give a value."})


class RuleForm(Row):
    is_text = forms.BooleanField(required=False, widget=forms.HiddenInput)
    joiner = forms.ChoiceField(required=False, choices={"AND": "and", "OR": "or"})
    when = Line(
        label="Condition", required=False, placeholder="risk > 0.7 AND NOT (insured OR small)"
    )
    then = forms.ChoiceField(
        label="Outcome", error_messages={"invalid_choice": "Choose an outcome."}
    )
    message = _prose("What to say", help_text="{n} stands for the first fact's value.")
    action = _prose("What to do")
    conditions = Lines("Conditions of going on")
    is_unwaivable = forms.BooleanField(label="Its veto cannot be waived", required=False)


class LabelForm(Row):
    name = Line(label="Label", max_length=60, placeholder="AUTOMATE")
    outcome = forms.TypedChoiceField(label="Counts as", choices=OUTCOMES, coerce=Outcome)


class FailureForm(Row):
    name = Line(placeholder="False approval")
    trigger = _prose("What causes it")
    manifestation = _prose("What happens")
    detection = _prose("How to notice it")
    recovery = _prose("How to recover")
    prevention = _prose("How to prevent it")


class RouteForm(Row):
    name = Line(label="Reviewer", placeholder="Security")
    keywords = Line(required=False, help_text="With commas between.")
    decision_types = forms.MultipleChoiceField(
        required=False, choices=lambda: known().decision_types, widget=forms.CheckboxSelectMultiple
    )
    context = _prose("What they should look at")
    expected_output = _prose("What is expected back")

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        words = filter(None, map(str.strip, data.get("keywords", "").split(",")))
        return data | {
            "keywords": tuple(words),
            "decision_types": tuple(data.get("decision_types", ())),
        }
