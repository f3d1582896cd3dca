"""The Document tab's forms: one text at a time, and the decision's settings."""

from dataclasses import dataclass
from typing import Any

from django import forms

from branchwise.accounts.forms import EditForm
from branchwise.accounts.models import User
from branchwise.common.fields import LineField, NumberField, TextField
from branchwise.formats.adrs import governed
from branchwise.formats.documents import BadDocument
from decisions import access
from decisions.domain import limits
from decisions.domain.decision_rules import DecisionRule
from decisions.domain.snapshot import SectionKind
from decisions.models import Complexity, Decision, DecisionType
from decisions.options import reasons


@dataclass(frozen=True)
class TextKind:
    label: str
    hint: str
    longest: int
    is_line: bool = False
    is_markdown: bool = False
    is_required: bool = False
    is_paths: bool = False


# By the field of `Decision` that holds each.
BRIEF = {
    "title": TextKind(
        "Title",
        "State the decision, as in “Run approvals on a state machine”.",
        limits.TITLE,
        is_line=True,
    ),
    "question": TextKind("Question", "", limits.QUESTION, is_line=True, is_required=True),
    "context": TextKind(
        "Context", "Who are you, and why does this come up now?", limits.CONTEXT, is_markdown=True
    ),
    "current": TextKind(
        "In use today",
        "If there is something, the model weighs keeping it.",
        limits.CURRENT,
        is_line=True,
    ),
    "requirements": TextKind(
        "Requirements", "What must the answer do? Write one on each line.", limits.REQUIREMENTS
    ),
}
DESCRIPTION = TextKind("Description", "", limits.LONGEST_DESCRIPTION, is_markdown=True)
REASON = TextKind("Reason", "", reasons.LONGEST, is_markdown=True, is_required=True)
WHY_NOT = TextKind(
    "Why not",
    "Left empty, it is drawn from the reasons against it.",
    reasons.LONGEST,
    is_markdown=True,
)


def section_kind(part: SectionKind) -> TextKind:
    if part == SectionKind.GOVERNS:
        return TextKind(part.label, part.hint, part.longest, is_paths=True)
    is_line = part == SectionKind.TITLE
    return TextKind(part.label, part.hint, part.longest, is_line, is_markdown=not is_line)


class PathsField(TextField):
    """A pattern on each line, in the form that files hold."""

    def clean(self, value: Any) -> str:
        try:
            return "\n".join(governed.as_typed(super().clean(value)))
        except BadDocument as problem:
            raise forms.ValidationError(str(problem)) from None


class TextForm(forms.Form):
    def __init__(self, kind: TextKind, data: Any) -> None:
        super().__init__(data)
        field = PathsField if kind.is_paths else LineField if kind.is_line else TextField
        self.fields["text"] = field(
            label=kind.label, required=kind.is_required, max_length=kind.longest
        )


class EditTextForm(TextForm):
    version = forms.IntegerField()


class PictureForm(forms.Form):
    picture = forms.FileField()


class SettingsForm(EditForm):
    decision_type = forms.ChoiceField(
        choices=DecisionType.choices,
        help_text="Changing it replaces the starting criteria, until work on the decision begins.",
    )
    complexity = forms.ChoiceField(
        choices=Complexity.choices,
        help_text="With the decision type, it decides which gates apply.",
    )
    decider = forms.ModelChoiceField(
        User.objects.none(),
        required=False,
        empty_label="Any member",
        help_text="Totals and votes advise. This person chooses.",
    )
    rule = forms.ChoiceField(
        choices=[(each.value, f"{each.label}: {each.meaning}") for each in DecisionRule]
    )
    acceptable_from = NumberField(
        label="Acceptable total",
        max_value=100,
        decimal_places=2,
        help_text="Proposing an option under this needs a written reason.",
    )

    def __init__(self, decision: Decision, data: Any = None) -> None:
        super().__init__(data, initial={name: getattr(decision, name) for name in self.base_fields})
        self.fields["decider"].queryset = access.contributors(decision.team_id)  # type: ignore[attr-defined]
