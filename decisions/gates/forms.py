from typing import Any

from django import forms
from django.db.models import Q

from accounts.forms import EditForm, Text, WholeNumber
from decisions.gates import people
from decisions.models import Checkpoint, Complexity, DecisionType, Gate, Seat

Duty = Seat.Duty
MOST_SEATS = 30
DUTIES = {
    Duty.APPROVER: ("Approvers", "With none, any of the team's stakeholders."),
    Duty.VETO_HOLDER: (
        "Veto holders",
        "They can veto, and waive a veto. With none, the approvers.",
    ),
    Duty.ESCALATION: (
        "After a missed deadline, also ask",
        "They become approvers then. With none, the admins are told, and cannot sign.",
    ),
}
FORMER_ROUTE = (
    "This route was renamed or removed. Copy them to a route above, and clear this once no open "
    "decision uses an earlier version."
)


def _some(label: str, choices: Any) -> forms.Field:
    widget = forms.CheckboxSelectMultiple
    return forms.MultipleChoiceField(label=label, choices=choices, required=False, widget=widget)


class GateForm(EditForm):
    checkpoint = forms.ChoiceField(choices=Checkpoint.choices)
    decision_types = _some("Only for these decision types", DecisionType.choices)
    complexities = _some("Only at these complexities", Complexity.choices)
    quorum = WholeNumber(label="Approvals needed", min_value=1, max_value=MOST_SEATS)
    deadline_hours = WholeNumber(
        label="Hours to answer",
        required=False,
        min_value=1,
        max_value=24 * 365,
        placeholder="No deadline",
    )
    author_may_sign = forms.BooleanField(label="A proposal's author may sign it", required=False)
    is_always_signed = forms.BooleanField(label="Even an APPROVE needs them", required=False)

    def __init__(self, gate: Gate, data: Any = None) -> None:
        super().__init__(data, initial={name: getattr(gate, name) for name in self.base_fields})
        self.team_id = gate.team_id
        self.seats = {duty.value: (duty, "") for duty in DUTIES}
        texts = {duty.value: said for duty, said in DUTIES.items()}
        for place, route in enumerate(gate.heuristic.latest.definition.routes):
            self.seats[f"route_{place}"] = (Duty.REVIEWER, route.name)
            otherwise = "the approvers" if route.is_fallback else "the fallback's reviewers"
            texts[f"route_{place}"] = (f"{route.name} reviewers", f"With none, {otherwise}.")
        for place, former in enumerate(gate.former_routes):
            self.seats[f"former_{place}"] = (Duty.REVIEWER, former)
            texts[f"former_{place}"] = (f"{former} reviewers, in earlier versions", FORMER_ROUTE)
        # The address of a teammate who has left would be read back as an outsider's.
        teammates = gate.team.memberships.values("user")
        taken = list(gate.seats.filter(Q(user=None) | Q(user__in=teammates)).select_related("user"))
        # A line that is sent back as it was shown keeps its person, whoever else has joined.
        self.shown: dict[str, dict[str, people.Named]] = {}
        for name, (label, help_text) in texts.items():
            self.fields[name] = Text(label=label, help_text=help_text, required=False, rows=2)
            own = (seat for seat in taken if (seat.duty, seat.route) == self.seats[name])
            self.shown[name] = {str(each): each for each in map(people.in_seat, own)}
            self.initial[name] = "\n".join(self.shown[name])

    def seat_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.seats]

    def clean(self) -> dict[str, Any]:
        seats = {seat: self._people(name) for name, seat in self.seats.items()}
        if self.errors:
            return self.cleaned_data
        approvers = len(seats[Duty.APPROVER, ""])
        if 0 < approvers < self.cleaned_data["quorum"]:
            self.add_error("quorum", f"It cannot be more than the {approvers} named.")
            return self.cleaned_data
        return {"seats": seats, **{name: self.cleaned_data[name] for name in self.base_fields}}

    def _people(self, name: str) -> list[people.Named]:
        lines = list(filter(None, map(str.strip, self.cleaned_data.get(name, "").splitlines())))
        try:
            found: dict[int | str, people.Named] = {}
            for line in lines:
                kept = self.shown[name].get(line)
                named = [kept] if kept else people.read_all(line, self.team_id)
                found |= {each.identity: each for each in named}
                if len(found) > MOST_SEATS:
                    raise forms.ValidationError(f"Name {MOST_SEATS} at most.")
            return list(found.values())
        except forms.ValidationError as error:
            self.add_error(name, error)
            return []
