from datetime import date
from typing import Any

from django import forms

from branchwise.accounts.forms import EditForm, VersionField, WholeNumber
from branchwise.accounts.models import User
from branchwise.common import times
from branchwise.common.errors import version_of
from branchwise.common.fields import LONGEST_LINE, DayField, LineField, TextField
from branchwise.formats.adrs.entries import RecordOption, RecordStatus
from decisions import access
from decisions.domain import limits
from decisions.domain.snapshot import SectionKind
from decisions.log import actions
from decisions.models import Confidence, DecisionType, Record, Term
from decisions.web.forms.document import PathsField

TYPES = [("", "Any"), *DecisionType.choices]
MOST_LISTED = 500
MOST_NAMES = 20
LARGEST_NUMBER = 10**9


class Names(LineField):
    """Several, with commas between them."""

    def __init__(self, **options: Any) -> None:
        super().__init__(required=False, help_text="With commas between them.", **options)

    def prepare_value(self, value: Any) -> Any:
        return ", ".join(value) if isinstance(value, list) else value

    def clean(self, value: Any) -> list[str]:
        given = filter(None, map(str.strip, super().clean(value).split(",")))
        names = list(dict.fromkeys(given))
        if len(names) > MOST_NAMES or any(len(each) > 100 for each in names):
            raise forms.ValidationError(f"Give {MOST_NAMES} at most, of up to 100 characters.")
        return names


class LogFilterForm(forms.Form):
    q = LineField(label="Search the log", required=False, max_length=300)
    status = forms.ChoiceField(
        choices=[("", "Any"), *((each, each.capitalize()) for each in RecordStatus)], required=False
    )
    tag = forms.CharField(required=False, max_length=LONGEST_LINE, widget=forms.Select)
    type = forms.ChoiceField(choices=TYPES, required=False)
    person = forms.CharField(
        label="Decider", required=False, max_length=LONGEST_LINE, widget=forms.Select
    )
    since = DayField(label="From", required=False)
    until = DayField(label="To", required=False)

    def __init__(self, team_id: int, data: Any) -> None:
        super().__init__(data, auto_id="filter-%s")
        # A field with a mistake says so on the page, and the others still apply.
        self.full_clean()
        for kind in (Term.Kind.TAG, Term.Kind.PERSON):
            terms = Term.objects.filter(team_id=team_id, kind=kind).order_by("text")
            texts = {
                *terms.values_list("text", flat=True)[:MOST_LISTED],
                self.cleaned_data.get(kind, ""),
            }
            listed = [(each, each) for each in sorted(texts - {""}, key=str.casefold)]
            self.fields[kind].widget.choices = [("", "Any"), *listed]


class AddendumForm(forms.Form):
    text = TextField(label="Addendum", max_length=4000, help_text="It is dated, signed and stays.")


class StatusForm(forms.Form):
    status = forms.ChoiceField()
    successor = WholeNumber(
        label="Number of the record that supersedes it",
        required=False,
        min_value=0,
        max_value=LARGEST_NUMBER,
    )
    why = LineField(max_length=1000)
    version = VersionField()

    def __init__(self, record: Record, data: Any = None) -> None:
        initial = {"status": record.status, "version": version_of(actions.status_text(record))}
        super().__init__(data, initial=initial, auto_id="status-%s")
        listed = [(each, each.capitalize()) for each in actions.statuses(record)]
        self.fields["status"] = forms.ChoiceField(choices=listed)

    def clean(self) -> None:
        given = self.cleaned_data
        if given.get("successor") is not None and given.get("status") != RecordStatus.SUPERSEDED:
            self.add_error("status", "Choose “Superseded”, or leave the number empty.")


class FilingForm(EditForm):
    tags = Names(show_hidden_initial=True)
    decision_type = forms.ChoiceField(choices=[("", "None"), *TYPES[1:]], required=False)
    owner = forms.ModelChoiceField(
        User.objects.none(),
        required=False,
        empty_label="The admins",
        help_text="Who is told when a trigger fires.",
    )

    def __init__(self, record: Record, data: Any = None) -> None:
        initial = {name: getattr(record, name) for name in self.base_fields}
        owners = access.contributors(record.team_id)
        initial["owner"] = record.owner_id and owners.filter(pk=record.owner_id).first()
        super().__init__(data, initial=initial, auto_id="filing-%s")
        self.fields["owner"].queryset = owners  # type: ignore[attr-defined]


class PathsForm(forms.Form):
    text = PathsField(label="Paths", required=False, help_text=SectionKind.GOVERNS.hint)
    version = forms.IntegerField(widget=forms.HiddenInput)


class DecidersForm(EditForm):
    deciders = Names(show_hidden_initial=True)

    def __init__(self, record: Record, data: Any = None) -> None:
        super().__init__(data, initial={"deciders": record.deciders}, auto_id="deciders-%s")


class SurveyForm(forms.Form):
    level = forms.TypedChoiceField(choices=Confidence.Level.choices, coerce=int)


class RetrospectForm(forms.Form):
    title = LineField(max_length=limits.TITLE, placeholder="Keep orders in PostgreSQL")
    choice = LineField(label="What you chose", max_length=150)
    rationale = TextField(label="Why", max_length=10_000, help_text="Markdown works.")
    decided_on = DayField()
    deciders = Names()
    context = TextField(required=False, max_length=limits.CONTEXT)
    rivals = TextField(
        label="What you did not choose",
        required=False,
        max_length=10_000,
        placeholder="MongoDB: our reports need joins",
        help_text="One on each line, with why not after a colon.",
    )
    consequences = TextField(required=False, max_length=10_000)
    decision_type = forms.ChoiceField(choices=[("", "None"), *TYPES[1:]], required=False)
    tags = Names()
    supersedes = WholeNumber(
        label="Number of the record that it supersedes",
        required=False,
        min_value=0,
        max_value=LARGEST_NUMBER,
    )

    def __init__(self, data: Any = None, *, zone: str = "", **options: Any) -> None:
        super().__init__(data, **options)
        self.today = self.fields["decided_on"].initial = times.today(zone)

    def clean_decided_on(self) -> date:
        if self.cleaned_data["decided_on"] > self.today:
            raise forms.ValidationError("That day is still to come.")
        return self.cleaned_data["decided_on"]

    def clean_rivals(self) -> list[RecordOption]:
        lines = (line.partition(": ") for line in self.cleaned_data["rivals"].splitlines())
        return [
            RecordOption(name.strip(), text=why.strip()) for name, _, why in lines if name.strip()
        ]
