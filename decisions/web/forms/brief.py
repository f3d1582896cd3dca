from django import forms

from branchwise.common.fields import LineField, TextField
from decisions.domain import limits
from decisions.models import Complexity, DecisionType
from decisions.options.requirements import LIST_MARK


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
        help_text="If there is something, exploring adds keeping it as an option.",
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
        given = (LIST_MARK.sub("", line.strip()) for line in self.cleaned_data[name].splitlines())
        lines = list(dict.fromkeys(filter(None, given)))
        if len(lines) > most:
            raise forms.ValidationError(f"Give {most} at most.")
        if any(len(line) > longest for line in lines):
            raise forms.ValidationError(f"Keep each to {longest} characters.")
        return lines
