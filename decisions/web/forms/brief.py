import re
from typing import Any

from django import forms

from branchwise.common.fields import LineField, NumberField, TextField
from branchwise.formats import documents
from decisions.domain import limits
from decisions.domain.scales import Scale
from decisions.models import Complexity, DecisionType

LONGEST = 100_000
# Word, PDF and the like open with these.
NOT_PLAIN = (b"PK\x03\x04", b"%PDF", b"\xd0\xcf\x11\xe0", b"{\\rtf")


class QuestionForm(forms.Form):
    question = LineField(
        max_length=limits.QUESTION, placeholder="Which database should hold our orders?"
    )
    decision_type = forms.ChoiceField(
        choices=DecisionType.choices,
        required=False,
        help_text="It sets the criteria that you start with.",
    )
    complexity = forms.ChoiceField(
        choices=Complexity.choices,
        required=False,
        initial=Complexity.MODERATE,
        help_text="With the decision type, it decides which gates apply.",
    )
    context = TextField(
        required=False,
        max_length=limits.CONTEXT,
        placeholder="Who you are, and why this comes up now",
    )
    current = LineField(
        label="In use today",
        required=False,
        max_length=limits.CURRENT,
        help_text="If there is something, a search adds keeping it as an option.",
    )
    requirements = TextField(
        required=False, max_length=limits.REQUIREMENTS, help_text="One on each line."
    )


class NewDecisionForm(QuestionForm):
    must_haves = TextField(
        label="Must-haves",
        required=False,
        help_text="One on each line. An option that fails one cannot win.",
    )
    options = TextField(
        label="Options you have in mind",
        required=False,
        placeholder="PostgreSQL\nDynamoDB",
        help_text="One on each line, if you have any. They are always weighed, beside any that "
        "the model adds.",
    )
    haste = LineField(
        label="If it must be decided today, why?",
        required=False,
        max_length=300,
        help_text="You start with three criteria, the ADR says that it was expedited, and it comes "
        "back for a second look in 90 days. Gates still apply.",
    )

    def clean_must_haves(self) -> list[str]:
        return self._lines("must_haves", limits.MOST_MUST_HAVES, limits.MUST_HAVE)

    def clean_options(self) -> list[str]:
        return self._lines("options", limits.MOST_OPTIONS, limits.OPTION_NAME)

    def _lines(self, name: str, most: int, longest: int) -> list[str]:
        given = (line.strip() for line in self.cleaned_data[name].splitlines())
        lines = list(dict.fromkeys(filter(None, given)))
        if len(lines) > most:
            raise forms.ValidationError(f"Give {most} at most.")
        if any(len(line) > longest for line in lines):
            raise forms.ValidationError(f"Keep each to {longest} characters.")
        return lines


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
