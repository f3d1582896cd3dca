import zlib
from dataclasses import dataclass
from typing import Any

from django import forms

from accounts.forms import Line, Text, WholeNumber
from decisions.graph.particulars import Outlook, Profile, Risk
from decisions.graph.state import Node
from decisions.search.planning.operations import Strategy

LONGEST_NAME = 120
LONGEST_DESCRIPTION = 4000
THEN = "->"


class NewOptionForm(forms.Form):
    name = Line(max_length=LONGEST_NAME)
    description = Text(required=False, max_length=LONGEST_DESCRIPTION)


class OptionForm(NewOptionForm):
    version = forms.IntegerField(widget=forms.HiddenInput)


class CritiqueForm(NewOptionForm):
    name = Line(label="The weakness, in a few words", max_length=LONGEST_NAME)


class ParkForm(forms.Form):
    reason = Line(label="Why park it?", max_length=500)


class Numbers(forms.Field):
    """Node numbers. The action checks them against the graph as it then stands."""

    widget = forms.MultipleHiddenInput

    def to_python(self, value: Any) -> list[int]:
        return [forms.IntegerField().clean(each) for each in value or []]


class SelectionForm(forms.Form):
    others = Numbers(required=False)
    strategy = forms.ChoiceField(
        label="Way to combine",
        required=False,
        choices=[("", "Whichever suits"), *((each, each.capitalize()) for each in Strategy)],
    )


class CombinationForm(SelectionForm, NewOptionForm):
    pass


def _lines(label: str, help_text: str = "One on each line.") -> Text:
    return Text(label=label, required=False, max_length=LONGEST_DESCRIPTION, help_text=help_text)


class DetailsForm(forms.Form):
    characteristics = _lines("Characteristics")
    implementation_notes = _lines("Implementation notes", "")
    strengths = _lines("Strengths")
    weaknesses = _lines("Weaknesses")
    risks = _lines("Risks", f"One on each line, as: risk {THEN} mitigation")
    look_ahead = _lines("Look-ahead", "How it would work out in use.")
    success_rate = WholeNumber(
        label="Projected success rate, in per cent", required=False, max_value=100
    )
    version = forms.IntegerField(widget=forms.HiddenInput)

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if self.errors:
            return data
        risks = (map(str.strip, line.partition(THEN)[::2]) for line in self._points("risks"))
        profile = Profile(
            characteristics=self._points("characteristics"),
            implementation_notes=data["implementation_notes"],
            strengths=self._points("strengths"),
            weaknesses=self._points("weaknesses"),
            risks=tuple(Risk(*each) for each in risks),
        )
        outlook = Outlook(data["look_ahead"], data["success_rate"])
        return {"profile": profile, "outlook": outlook, "version": data["version"]}

    def _points(self, name: str) -> tuple[str, ...]:
        return tuple(filter(None, map(str.strip, self.cleaned_data[name].splitlines())))


@dataclass(frozen=True)
class Details:
    """An option's long fields, as `DetailsForm` shows them."""

    node: Node

    @property
    def fields(self) -> dict[str, Any]:
        profile, outlook = self.node.profile or Profile(), self.node.outlook or Outlook()
        risks = (f" {THEN} ".join(filter(None, (e.risk, e.mitigation))) for e in profile.risks)
        return {
            "characteristics": "\n".join(profile.characteristics),
            "implementation_notes": profile.implementation_notes,
            "strengths": "\n".join(profile.strengths),
            "weaknesses": "\n".join(profile.weaknesses),
            "risks": "\n".join(risks),
            "look_ahead": outlook.look_ahead,
            "success_rate": outlook.success_rate,
        }

    @property
    def text(self) -> str:
        return "\n\n".join(str(value) for value in self.fields.values() if value)

    @property
    def version(self) -> int:
        """They have no counter of their own: editing them must not make the scores lapse."""
        return zlib.crc32(self.text.encode()) + 1
