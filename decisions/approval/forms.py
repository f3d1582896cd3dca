from collections.abc import Iterator
from typing import Any

from django import forms
from django.utils import timezone

from accounts.forms import Day, Line, Text
from decisions.approval.reasons import Factor
from decisions.approval.signing import Demand, Reply
from decisions.gates import people
from decisions.models import Checkpoint, SignOff

Answer = SignOff.Answer
MOST_CONDITIONS = 5
PARTS = ("text", "owner", "due_on")
COMMENTS = {
    Answer.APPROVE: "A comment, if you have one",
    Answer.CHANGES: "What should change?",
    Answer.VETO: "What would lift your veto?",
    Answer.WAIVE: "Why do you waive it?",
    Answer.HAND_OVER: "What they need to know, and what you expect back",
}


class ProposalForm(forms.Form):
    option = forms.IntegerField(error_messages={"required": "Choose one."})
    rationale = Text(
        label="Why this one?",
        required=False,
        max_length=10_000,
        help_text="It goes into the ADR.",
    )
    factors = forms.TypedMultipleChoiceField(
        label="What weighs beyond the scores?",
        choices=[(each, each.label) for each in Factor],
        coerce=Factor,
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )
    trade_offs = Text(label="Trade-offs that you accept", required=False, rows=2, max_length=4000)


class DigestForm(forms.Form):
    digest = forms.CharField(max_length=64)


class SubmissionForm(forms.Form):
    checkpoint = forms.ChoiceField(choices=Checkpoint.choices)


class ReplyForm(DigestForm):
    answer = forms.TypedChoiceField(choices=Answer.choices, coerce=Answer)
    comment = Text(required=False, rows=2, max_length=4000)
    successor = Line(
        label="To whom?", required=False, max_length=400, placeholder="Name <address@example.com>"
    )

    def __init__(self, team_id: int, data: Any = None, **options: Any) -> None:
        super().__init__(data, **options)
        self.team_id = team_id
        self.fields["comment"].label = COMMENTS.get(self["answer"].value(), "Comment")
        for row in range(MOST_CONDITIONS):
            self.fields |= {
                f"text_{row}": Line(label=f"Condition {row + 1}", required=False, max_length=1000),
                f"owner_{row}": Line(label="Owner", required=False, max_length=100),
                f"due_on_{row}": Day(label="By", required=False),
            }

    def conditions(self) -> list[list[forms.BoundField]]:
        return [[self[f"{part}_{row}"] for part in PARTS] for row in range(MOST_CONDITIONS)]

    def clean_successor(self) -> people.Named | None:
        named = self.cleaned_data["successor"]
        return people.read(named, self.team_id) if named else None

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        demands = [] if self.errors else list(self._demands())
        if self.errors:
            return data
        reply = Reply(data["digest"], data["answer"], data["comment"], demands, data["successor"])
        return {"reply": reply}

    def _demands(self) -> Iterator[Demand]:
        for row in range(MOST_CONDITIONS):
            given = {part: self.cleaned_data[f"{part}_{row}"] for part in PARTS}
            if not any(given.values()):
                continue
            if missing := [part for part in PARTS if not given[part]]:
                self.add_error(
                    f"{missing[0]}_{row}", "A condition needs a text, an owner and a date."
                )
            elif given["due_on"] < timezone.localdate():
                self.add_error(f"due_on_{row}", "That day has passed.")
            else:
                yield Demand(**given)
