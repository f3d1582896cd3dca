from typing import Any

from django import forms

from accounts.forms import Line, Number, Text
from accounts.models import User
from decisions import access
from decisions.brief import limits
from decisions.matrix.scales import Scale
from decisions.models import Complexity, Decision, DecisionType
from decisions.review.rules import Rule


class QuestionForm(forms.Form):
    question = Line(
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
    context = Text(
        required=False,
        max_length=limits.CONTEXT,
        placeholder="Who you are, and why this comes up now",
    )
    current = Line(
        label="In use today",
        required=False,
        max_length=limits.CURRENT,
        help_text="If there is something, a search adds keeping it as an option.",
    )
    requirements = Text(
        required=False, max_length=limits.REQUIREMENTS, help_text="One on each line."
    )


class NewDecisionForm(QuestionForm):
    must_haves = Text(
        label="Must-haves",
        required=False,
        help_text="One on each line. An option that fails one cannot win.",
    )
    options = Text(
        label="Options you already have",
        required=False,
        help_text="One on each line. Each stays on the shortlist, whatever a search adds.",
    )
    haste = Line(
        label="Why can it not wait?",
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


class BriefForm(QuestionForm):
    title = Line(
        required=False,
        max_length=limits.TITLE,
        help_text="For the ADR and the log. Without one, the question serves.",
    )
    decider = forms.ModelChoiceField(
        User.objects.none(),
        required=False,
        empty_label="Any member",
        help_text="Totals and votes advise. This person chooses.",
    )
    rule = forms.ChoiceField(
        choices=[(each.value, f"{each.label}: {each.meaning}") for each in Rule], required=False
    )
    acceptable_from = Number(
        label="Acceptable total",
        max_value=100,
        decimal_places=2,
        help_text="Proposing an option under this needs a written reason.",
    )
    version = forms.IntegerField(widget=forms.HiddenInput)

    def __init__(self, decision: Decision, data: Any = None) -> None:
        super().__init__(data, initial={name: getattr(decision, name) for name in self.base_fields})
        self.fields["decision_type"].required = True
        self.fields["decider"].queryset = access.contributors(decision.team_id)  # type: ignore[attr-defined]


class NewCriterionForm(forms.Form):
    name = Line(max_length=limits.CRITERION_NAME)
    description = Line(
        label="Question it asks",
        required=False,
        max_length=limits.CRITERION_QUESTION,
        placeholder="How easy is it to…?",
    )
    weight = Number(max_digits=12, decimal_places=4, initial=10)
    minimum = Number(label="Minimum score", required=False, max_value=10, decimal_places=2)
    scale = forms.TypedChoiceField(
        label="Scored as",
        required=False,
        choices=[(each, each.label) for each in Scale],
        coerce=Scale,
        empty_value=Scale.TEN,
    )
    prompt = Line(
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
    statement = Line(
        label="New must-have", max_length=limits.MUST_HAVE, placeholder="Data stays in the EU"
    )
