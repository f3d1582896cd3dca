"""The editor's forms: one for the heuristic's own fields, and one for each kind of row."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from django import forms

from branchwise.common.fields import LONGEST_LINE, LineField, NumberField, TextField
from heuristics import conditions, sentences, validation, values
from heuristics.conditions import BadCondition, Comparison, Joined, Name
from heuristics.definition import Limit, Outcome
from heuristics.values import BadValue, ValueKind
from heuristics.vocabulary import known

KINDS = {
    ValueKind.SHARE: "A percentage",
    ValueKind.FLAG: "Yes or no",
    ValueKind.NUMBER: "A number",
    ValueKind.RATE: "A rate",
    ValueKind.TEXT: "Text",
}
LIMITS = {Limit.CONTEXT: "Left to context", Limit.FLOOR: "At least", Limit.CEILING: "At most"}
UNDECIDED = {Limit.UNSTATED: "No direction"}
OUTCOMES = [(each.value, each.value) for each in Outcome]
# Exact arithmetic on 1e-999999999 would never end.
MOST_DIGITS = 40


class Lines(TextField):
    """A list, with an item on each line."""

    def __init__(self, label: str, help_text: str = "One on each line.") -> None:
        super().__init__(label=label, required=False, rows=2, help_text=help_text)

    def clean(self, value: Any) -> tuple[str, ...]:
        return tuple(filter(None, map(str.strip, super().clean(value).splitlines())))


def _prose(label: str, **options: Any) -> TextField:
    return TextField(label=label, required=False, rows=1, **options)


class RowForm(forms.Form):
    # A hidden step's fields could not show the browser's own complaint.
    use_required_attribute = False


class OwnForm(RowForm):
    name = LineField(max_length=200, placeholder="Vendor risk")
    id = LineField(required=False, help_text="It names the heuristic in files, and never changes.")
    purpose = _prose("What does it decide?")
    owner = LineField(label="Who looks after it?", required=False)
    phase = forms.ChoiceField(label="The checkpoint that it is for", required=False)
    pass_mark = LineField(
        max_length=MOST_DIGITS, help_text="A weighted score under this gives REVIEW."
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

    def clean_pass_mark(self) -> Decimal:
        try:
            return Decimal(values.typed_as(ValueKind.SHARE, self.cleaned_data["pass_mark"]))
        except BadValue as problem:
            raise forms.ValidationError(f"{problem}.") from None


class FactRowForm(RowForm):
    label = LineField(label="Fact", placeholder="Ease of leaving")
    key = LineField(label="Its name in conditions", required=False)
    kind = forms.TypedChoiceField(label="Measured as", choices=KINDS, coerce=ValueKind)
    question = _prose("The question to ask")
    is_derived = forms.BooleanField(label="The decision supplies it", required=False)
    weight = NumberField(
        required=False, max_value=validation.LARGEST_WEIGHT, max_digits=MOST_DIGITS
    )
    limit = forms.TypedChoiceField(label="Threshold", choices=LIMITS, coerce=Limit)
    threshold = LineField(label="Value", required=False)
    # The threshold as its file has it. It stays so unless it is changed.
    written = forms.CharField(required=False, max_length=LONGEST_LINE, widget=forms.HiddenInput)
    has_veto_power = forms.BooleanField(label="Veto power", required=False)
    remedy = _prose("What to do when it misses its threshold")
    unit = LineField(required=False, placeholder="ms, GB or USD/month")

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
        if data.get("kind") != ValueKind.NUMBER:
            data["unit"] = ""
        kind, typed = data.get("kind", ValueKind.TEXT), data.get("threshold", "")
        written = data.pop("written", "")
        try:
            is_same = typed == values.for_people(kind, written)
            data["threshold"] = written if is_same else values.typed_as(kind, typed)
        except BadValue as problem:
            self.add_error("threshold", f"{problem}.")
        return data


class ClauseForm(RowForm):
    fact = forms.ChoiceField(
        error_messages=dict.fromkeys(["required", "invalid_choice"], "Choose a fact.")
    )
    operator = forms.ChoiceField(label="Comparison", choices=sentences.OPERATORS)
    value = LineField(
        placeholder="A value, or a fact", error_messages={"required": "Give a value."}
    )


class RuleForm(RowForm):
    is_text = forms.BooleanField(required=False, widget=forms.HiddenInput)
    joiner = forms.ChoiceField(required=False, choices={"AND": "and", "OR": "or"})
    when = LineField(
        label="Condition", required=False, placeholder="risk > 70% AND NOT (insured OR small)"
    )
    then = forms.ChoiceField(
        label="Outcome", error_messages={"invalid_choice": "Choose an outcome."}
    )
    message = _prose("What to say", help_text="{n} stands for the first fact's value.")
    action = _prose("What to do")
    conditions = Lines("Conditions of going on")
    is_unwaivable = forms.BooleanField(label="Its veto cannot be waived", required=False)


class LabelForm(RowForm):
    name = LineField(label="Label", max_length=60, placeholder="AUTOMATE")
    outcome = forms.TypedChoiceField(label="Counts as", choices=OUTCOMES, coerce=Outcome)


class FailureForm(RowForm):
    name = LineField(placeholder="False approval")
    trigger = _prose("What causes it")
    manifestation = _prose("What happens")
    detection = _prose("How to notice it")
    recovery = _prose("How to recover")
    prevention = _prose("How to prevent it")


class RouteForm(RowForm):
    name = LineField(label="Reviewer", placeholder="Security")
    keywords = LineField(required=False, help_text="With commas between.")
    decision_types = forms.MultipleChoiceField(
        required=False, choices=lambda: known().decision_types, widget=forms.CheckboxSelectMultiple
    )
    context = _prose("What they should look at")
    expected_output = _prose("What is expected back")

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        words = filter(None, map(str.strip, data.get("keywords", "").split(",")))
        types = data.get("decision_types", ())
        return data | {"keywords": tuple(words), "decision_types": tuple(types)}


# Conditions that are simple enough for the rule builder: comparisons, all ANDed or all ORed.


@dataclass(frozen=True)
class Clause:
    key: str
    operator: str
    # Another fact's key, or a value as it is written in a condition.
    value: str


@dataclass(frozen=True)
class ClauseList:
    joiner: str
    clauses: tuple[Clause, ...]

    @property
    def meaning(self) -> object:
        """The same for 0.40 as for 40%."""
        return self.joiner, [(c.key, c.operator, values.read(c.value)) for c in self.clauses]

    def __str__(self) -> str:
        return f" {self.joiner} ".join(f"{c.key} {c.operator} {c.value}" for c in self.clauses)


def read_sentence(when: str) -> ClauseList | None:
    try:
        whole = conditions.parse(when)
    except BadCondition:
        return None
    clauses = []
    for part in map(sentences.plain, whole.parts if isinstance(whole, Joined) else [whole]):
        if not (isinstance(part, Comparison) and isinstance(part.left, Name)):
            return None
        clauses.append(Clause(part.left.key, part.operator, _written(part.right)))
    is_any = isinstance(whole, Joined) and not whole.needs_all
    return ClauseList("OR" if is_any else "AND", tuple(clauses))


def quoted(text: str) -> str:
    return f'"{text}"' if "'" in text else f"'{text}'"


def _written(side: Name | conditions.Constant) -> str:
    if isinstance(side, Name):
        return side.key
    if side.kind == ValueKind.TEXT:
        return quoted(side.written)
    return values.shown(side.kind, side.value) if side.kind == ValueKind.FLAG else side.written
