"""The forms that set a comparison's rows."""

import re
from typing import Any

from django import forms

from branchwise.common.fields import LineField, NumberField, TextField
from branchwise.formats import documents
from decisions.domain import limits
from decisions.domain.graph import Direction
from decisions.domain.scales import Scale
from decisions.models import DecisionType
from decisions.options.criteria import Measure

LONGEST = 100_000
# Word, PDF and the like open with these.
NOT_PLAIN = (b"PK\x03\x04", b"%PDF", b"\xd0\xcf\x11\xe0", b"{\\rtf")
DIRECTIONS = [
    (Direction.NONE, "Not measured"),
    (Direction.LOWER, "Lower is better"),
    (Direction.HIGHER, "Higher is better"),
]
# What a requirement can become, by the argument of `requirements.take`.
USES = ("rows", "must_haves", "left_out")


def _end(label: str) -> NumberField:
    return NumberField(label=label, required=False, min_value=None, max_digits=21, decimal_places=6)


class NewCriterionForm(forms.Form):
    name = LineField(max_length=limits.CRITERION_NAME)
    description = LineField(
        label="Question it asks",
        required=False,
        max_length=limits.CRITERION_QUESTION,
        placeholder="How easy is it to…?",
    )
    weight = NumberField(max_digits=12, decimal_places=4, initial=10)
    minimum = NumberField(label="Minimum score", required=False, max_value=10, decimal_places=2)
    scale = forms.TypedChoiceField(
        label="Scored as",
        required=False,
        choices=[(each, each.label) for each in Scale],
        coerce=Scale,
        empty_value=Scale.TEN,
    )
    prompt = LineField(
        label="Guidance for the model",
        required=False,
        max_length=1000,
        placeholder="Assume ten times today's load.",
    )
    direction = forms.TypedChoiceField(
        label="Measured",
        required=False,
        choices=DIRECTIONS,
        coerce=Direction,
        empty_value=Direction.NONE,
    )
    unit = LineField(required=False, max_length=limits.UNIT, placeholder="$ a month")
    best = _end("Scores 10 at")
    worst = _end("Scores 0 at")

    def clean(self) -> dict[str, Any]:
        data = dict(self.cleaned_data)
        if not self.errors:
            parts = (data.pop(name) for name in ("direction", "unit", "best", "worst"))
            data["measure"] = Measure(*parts)
        return data


class CriterionForm(NewCriterionForm):
    version = forms.IntegerField(widget=forms.HiddenInput)


class TemplateForm(forms.Form):
    template = forms.ChoiceField(
        label="Criteria for",
        choices=[
            *DecisionType.choices,
            ("any_problem", "Any problem (feasibility, quality, novelty…)"),
        ],
        help_text="Those that it replaces keep their scores, and can be restored.",
    )


class MustHaveForm(forms.Form):
    statement = LineField(
        label="New must-have", max_length=limits.MUST_HAVE, placeholder="Data stays in the EU"
    )


class RequirementsForm(forms.Form):
    # Not stripped, so that line numbers are those of what was pasted.
    text = TextField(
        label="Requirements to read",
        required=False,
        strip=False,
        max_length=LONGEST,
        help_text="Leave it empty to use those of the brief.",
    )
    file = forms.FileField(
        label="Or a text file",
        required=False,
        widget=forms.FileInput({"accept": ".txt,.md,text/*"}),
    )

    def clean_file(self) -> dict[str, str] | None:
        file = self.cleaned_data["file"]
        if not file:
            return None
        content = file.read(4 * LONGEST + 1)
        try:
            text = "\0" if content.startswith(NOT_PLAIN) else documents.decode(content)
        except documents.BadDocument as problem:
            raise forms.ValidationError(f"{file.name}: {problem}.") from None
        if "\0" in text:
            raise forms.ValidationError(f"{file.name} is not plain text. Save it as .txt or .md.")
        if len(text) > LONGEST:
            raise forms.ValidationError(f"{file.name} is over {LONGEST:,} characters.")
        if not text.strip():
            raise forms.ValidationError(f"{file.name} is empty.")
        return {"text": re.sub("\r\n?", "\n", text), "name": file.name}

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if self.errors:
            return data
        if data["file"] and data["text"].strip():
            raise forms.ValidationError("Give either text or a file, and not both.")
        return data["file"] or {"text": data["text"], "name": "Pasted text"}


class RequirementUsesForm(forms.Form):
    """Each `line_N` is a requirement, and `use_N` what is to become of it."""

    drops_generic = forms.BooleanField(required=False)

    def clean(self) -> dict[str, Any]:
        chosen: dict[str, list[str]] = {each: [] for each in USES}
        for name in (each for each in self.data if each.startswith("line_")):
            use = self.data.get(name.replace("line_", "use_"))
            if use not in USES:
                raise forms.ValidationError("Choose what each requirement becomes.")
            chosen["left_out" if "dismisses" in self.data else use].append(self.data[name])
        return {**self.cleaned_data, **chosen}
