from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import Any

from django import forms
from django.db.models import QuerySet

from branchwise.accounts.forms import WholeNumber
from branchwise.accounts.models import User
from branchwise.common.fields import DayField, LineField, TextField
from branchwise.formats.serialization import from_plain
from decisions import access
from decisions.domain import meetings
from decisions.domain.ballots import BallotCriterion, BallotKind, BallotOption, Position, VoteAnswer
from decisions.domain.graph import Node
from decisions.domain.meetings import MeetingOutcome
from decisions.models import Ballot, Vote
from decisions.review import reminders, rounds
from decisions.review.rounds import RoundTerms
from decisions.state import DecisionState

VISIBILITIES = {
    "nothing": "Neither the votes nor the totals",
    "totals": "The totals, but no votes",
    "all": "Everything, as in a show of hands",
}


class HoursField(forms.TypedChoiceField):
    """A deadline, counted from now."""

    def __init__(self, *, none: str = "", **options: Any) -> None:
        """`none` is the label of having no deadline, where that is offered."""
        choices = [
            *([("", none)] if none else []),
            *((hours, f"In {words}") for hours, words in reminders.DURATIONS.items()),
        ]
        super().__init__(choices=choices, coerce=int, empty_value=None, required=False, **options)

    def clean(self, value: Any) -> Any:
        return reminders.after(super().clean(value))


class PeopleField(forms.ModelMultipleChoiceField):
    widget = forms.CheckboxSelectMultiple

    def __init__(self, people: QuerySet[User], *, label: str) -> None:
        gone = "Someone whom you picked can no longer be asked. Reload the page."
        super().__init__(
            people, label=label, required=False, error_messages={"invalid_choice": gone}
        )

    def clean(self, value: Any) -> Any:
        return tuple(super().clean(value))


class TermsForm(forms.Form):
    kind = forms.TypedChoiceField(
        label="Kind of vote", choices=[(each, each.label) for each in BallotKind], coerce=BallotKind
    )
    option = forms.TypedChoiceField(
        label="Consent to", coerce=int, empty_value=None, required=False
    )
    visibility = forms.ChoiceField(
        label="Until it closes, people see", choices=VISIBILITIES.items(), initial="nothing"
    )
    is_anonymous = forms.BooleanField(
        label="Anonymous: no names, and no votes until it closes", required=False
    )
    quorum = WholeNumber(min_value=1, required=False, placeholder="More than half")
    closes_at = HoursField(label="It closes", none="When it is closed by hand")
    is_for_attendees = forms.BooleanField(label="Only those who have joined vote", required=False)

    def __init__(
        self, room: DecisionState, options: Sequence[Node], data: Any = None, **more: Any
    ) -> None:
        super().__init__(data, **more)
        meeting = room.meeting
        choices = [(each.number, each.name) for each in options]
        self.fields["option"].choices = choices  # type: ignore[attr-defined]
        if meeting and meeting.is_written:
            del self.fields["closes_at"]
        else:
            people = rounds.possible_voters(room.decision, meeting)
            self.fields["voters"] = PeopleField(people, label="Only these vote")
        if meeting is None or meeting.is_written:
            del self.fields["is_for_attendees"]

    def clean(self) -> dict[str, Any]:
        given = self.cleaned_data
        if self.errors:
            return given
        visibility = given.pop("visibility")
        return {
            "terms": RoundTerms(
                is_blind=visibility != "all", hides_totals=visibility == "nothing", **given
            )
        }


class VoteForm(forms.Form):
    """Its fields follow the kind of ballot."""

    abstains = forms.BooleanField(required=False)
    comment = LineField(label="Why?", required=False, max_length=1000)

    def __init__(self, ballot: Ballot, data: Any = None, mine: Vote | None = None) -> None:
        # With one id for every round, an update would move a field and empty it.
        super().__init__(data, auto_id=f"vote_{ballot.number}_%s")
        self.ballot = ballot
        self.fields |= dict(self._answer_fields())
        self.initial = vote_fields(mine)

    def rows(self) -> Iterator[tuple[BallotOption, list[forms.BoundField]]]:
        for option in self.ballot.options:
            own = [name for name in self.fields if name.split("_")[1:2] == [str(option.number)]]
            yield option, [self[name] for name in own]

    def clean(self) -> dict[str, Any]:
        given = self.cleaned_data
        if self.errors:
            return given
        places: dict[int, int] = {}
        scores: dict[int, dict[int, Decimal]] = {}
        for name, value in given.items():
            match name.split("_"):
                case ["place", number] if value is not None:
                    places[int(number)] = value
                case ["score", number, criterion] if value is not None:
                    scores.setdefault(int(number), {})[int(criterion)] = value
        answer = VoteAnswer(given.get("option"), places, scores, given.get("position"))
        if given["abstains"]:
            answer = VoteAnswer(position=Position.ABSTAIN)
        return {"answer": answer, "comment": given["comment"]}

    def _answer_fields(self) -> Iterator[tuple[str, forms.Field]]:
        options = self.ballot.options
        match self.ballot.kind:
            case BallotKind.PICK:
                yield "option", _one_of("Option", {e.number: e.name for e in options}, int)
            case BallotKind.CONSENT:
                yield "position", _one_of("Position", {e: e.label for e in Position}, Position)
            case BallotKind.RANK:
                places = {place: str(place) for place in range(1, len(options) + 1)}
                for each in options:
                    yield f"place_{each.number}", _one_of(f"Place of {each.name}", places, int)
            case BallotKind.SCORE:
                # A field holds no value, so one serves a whole column.
                columns = {column.id: _score_field(column) for column in self.ballot.criteria}
                for each in options:
                    for criterion_id, field in columns.items():
                        yield f"score_{each.number}_{criterion_id}", field


def _one_of(label: str, choices: dict[Any, str], coerce: Any) -> forms.Field:
    return forms.TypedChoiceField(
        label=label,
        choices=[("", "–"), *choices.items()],
        coerce=coerce,
        empty_value=None,
        required=False,
    )


def _score_field(column: BallotCriterion) -> forms.Field:
    steps = {str(value): word.capitalize() for word, value in column.scale.steps.items()}
    return _one_of(column.name, steps, Decimal)


def vote_fields(vote: Vote | None) -> dict[str, Any]:
    """What the voter's form holds."""
    if not (vote and vote.answer):
        return {}
    answer = from_plain(VoteAnswer, vote.answer)
    return {
        "comment": vote.comment,
        "option": answer.option,
        "position": answer.position,
        **{f"place_{number}": place for number, place in answer.places.items()},
        **{
            f"score_{number}_{criterion}": str(value)
            for number, row in answer.scores.items()
            for criterion, value in row.items()
        },
    }


class StepField(forms.TypedChoiceField):
    def __init__(self, **options: Any) -> None:
        choices = [(each.key, each.label) for each in meetings.STEPS]
        super().__init__(choices=choices, coerce=meetings.BY_KEY.__getitem__, **options)


class StartMeetingForm(forms.Form):
    step = StepField(required=False, empty_value=meetings.STEPS[0])

    def __init__(self, team_id: int, data: Any = None) -> None:
        super().__init__(data, auto_id="meeting_%s")
        self.fields["voters"] = PeopleField(access.askable(team_id), label="Only these vote")


class StepForm(forms.Form):
    step = StepField()
    after = StepField(required=False, empty_value=None)
    closes = forms.IntegerField(required=False, min_value=1)


class ConclusionForm(forms.Form):
    outcome = forms.TypedChoiceField(
        choices=[
            (MeetingOutcome.REWORK, "Rework: explore further, and review it again"),
            (MeetingOutcome.POSTPONE, "Postpone: take it up on a later day"),
            (MeetingOutcome.REJECT, "Reject: take none of the options"),
        ],
        coerce=MeetingOutcome,
    )
    until = DayField(label="Until", required=False)
    note = TextField(label="Why, and what is missing?", rows=2, max_length=4000)


class ActionForm(forms.Form):
    text = LineField(label="Action", max_length=500)
    owner = forms.ModelChoiceField(User.objects.none(), empty_label="Choose")
    due_on = DayField(label="By")

    def __init__(self, team_id: int, data: Any = None) -> None:
        super().__init__(data, auto_id="action_%s")
        self.fields["owner"].queryset = access.contributors(team_id)  # type: ignore[attr-defined]
