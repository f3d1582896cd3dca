from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from django import forms
from django.db.models import Q

from branchwise.accounts.forms import EditForm, WholeNumber
from branchwise.common import times
from branchwise.common.fields import DayField, LineField, TextField
from decisions import access
from decisions.approval import people
from decisions.approval.conditions import NewCondition
from decisions.approval.sign_offs import SignerReply
from decisions.domain.meetings import Factor
from decisions.models import (
    Checkpoint,
    Complexity,
    DecisionType,
    FactAnswer,
    Gate,
    GateMember,
    SignOff,
)
from heuristics.definition import Fact
from heuristics.fields import FactValueField
from heuristics.values import for_people

Answer = SignOff.Answer
MOST_CONDITIONS = 5
PARTS = ("text", "owner", "due_on")
COMMENTS = {
    Answer.APPROVE: "A comment, if you have one",
    Answer.CHANGES: "What would have to change?",
    Answer.WAIVE: "Why do you waive it?",
    Answer.HAND_OVER: "What they need to know, and what you expect back",
}

Duty = GateMember.Duty
MOST_MEMBERS = 30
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


class ProposalForm(forms.Form):
    option = forms.IntegerField(error_messages={"required": "Choose one."})
    rationale = TextField(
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
    trade_offs = TextField(
        label="Trade-offs that you accept", required=False, rows=2, max_length=4000
    )


class DigestForm(forms.Form):
    digest = forms.CharField(max_length=64)


class SubmissionForm(forms.Form):
    checkpoint = forms.ChoiceField(choices=Checkpoint.choices)


class SignOffForm(DigestForm):
    answer = forms.TypedChoiceField(choices=Answer.choices, coerce=Answer)
    comment = TextField(required=False, rows=2, max_length=4000)
    successor = LineField(
        label="To whom?", required=False, max_length=400, placeholder="Name <address@example.com>"
    )

    def __init__(self, team_id: int, data: Any = None, zone: str = "", **options: Any) -> None:
        super().__init__(data, **options)
        self.team_id, self.zone = team_id, zone
        self.fields["comment"].label = COMMENTS.get(self["answer"].value(), "Comment")
        for row in range(MOST_CONDITIONS):
            self.fields |= {
                f"text_{row}": LineField(
                    label=f"Condition {row + 1}", required=False, max_length=1000
                ),
                f"owner_{row}": LineField(label="Owner", required=False, max_length=100),
                f"due_on_{row}": DayField(label="By", required=False),
            }
            self.fields[f"owner_{row}"].widget.attrs["list"] = "condition-owners"

    def members(self) -> list[str]:
        return [each.name for each in access.contributors(self.team_id)]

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
        reply = SignerReply(
            data["digest"], data["answer"], data["comment"], demands, data["successor"]
        )
        return {"reply": reply}

    def _demands(self) -> Iterator[NewCondition]:
        for row in range(MOST_CONDITIONS):
            given = {part: self.cleaned_data[f"{part}_{row}"] for part in PARTS}
            if not any(given.values()):
                continue
            if missing := [part for part in PARTS if not given[part]]:
                self.add_error(
                    f"{missing[0]}_{row}", "A condition needs a text, an owner and a date."
                )
            elif given["due_on"] < times.today(self.zone):
                self.add_error(f"due_on_{row}", "That day has passed.")
            else:
                yield NewCondition(**given)


class GateAnswersForm(forms.Form):
    def __init__(
        self, facts: Sequence[Fact], option: int, given: Mapping[str, FactAnswer], data: Any = None
    ) -> None:
        initial = {f.key: for_people(f.kind, given[f.key].value) for f in facts if f.key in given}
        super().__init__(data, initial=initial, prefix=f"fact-{option}")
        self.facts, self.given = facts, given
        # The hidden initial keeps a save from undoing what someone else has answered meanwhile.
        self.fields = {
            f.key: FactValueField(f.kind, f.unit, label=f.asked, show_hidden_initial=True)
            for f in facts
        }

    def rows(self) -> Iterator[tuple[forms.BoundField, FactAnswer | None, str]]:
        """Each with its stored answer, and what the model suggests."""
        for fact in self.facts:
            given = self.given.get(fact.key)
            yield self[fact.key], given, for_people(fact.kind, given.suggested) if given else ""

    def clean(self) -> dict[str, Any]:
        sent = (key for key in self.changed_data if self.add_prefix(key) in self.data)
        return {key: self.cleaned_data[key] for key in sent if key in self.cleaned_data}


def _some(label: str, choices: Any) -> forms.Field:
    widget = forms.CheckboxSelectMultiple
    return forms.MultipleChoiceField(label=label, choices=choices, required=False, widget=widget)


class GateForm(EditForm):
    checkpoint = forms.ChoiceField(choices=Checkpoint.choices)
    decision_types = _some("Only for these decision types", DecisionType.choices)
    complexities = _some("Only at these complexities", Complexity.choices)
    exempts_quick = forms.BooleanField(label="Exempt quick proposals", required=False)
    quorum = WholeNumber(label="Approvals needed", min_value=1, max_value=MOST_MEMBERS)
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
        self.gate_members = {duty.value: (duty, "") for duty in DUTIES}
        texts = {duty.value: said for duty, said in DUTIES.items()}
        for place, route in enumerate(gate.heuristic.latest.definition.routes):
            self.gate_members[f"route_{place}"] = (Duty.REVIEWER, route.name)
            otherwise = "the approvers" if route.is_fallback else "the fallback's reviewers"
            texts[f"route_{place}"] = (f"{route.name} reviewers", f"With none, {otherwise}.")
        for place, former in enumerate(gate.former_routes):
            self.gate_members[f"former_{place}"] = (Duty.REVIEWER, former)
            texts[f"former_{place}"] = (f"{former} reviewers, in earlier versions", FORMER_ROUTE)
        # The address of a teammate who has left would be read back as an outsider's.
        teammates = gate.team.memberships.values("user")
        taken = list(
            gate.gate_members.filter(Q(user=None) | Q(user__in=teammates)).select_related("user")
        )
        # A line that is sent back as it was shown keeps its person, whoever else has joined.
        self.shown: dict[str, dict[str, people.Named]] = {}
        for name, (label, help_text) in texts.items():
            self.fields[name] = TextField(
                label=label, help_text=help_text, required=False, rows=2, show_hidden_initial=True
            )
            own = (
                gate_member
                for gate_member in taken
                if (gate_member.duty, gate_member.route) == self.gate_members[name]
            )
            self.shown[name] = {str(each): each for each in map(people.from_member, own)}
            self.initial[name] = "\n".join(self.shown[name])

    def member_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.gate_members]

    def clean(self) -> dict[str, Any]:
        gate_members = {
            gate_member: self._people(name) for name, gate_member in self.gate_members.items()
        }
        if self.errors:
            return self.cleaned_data
        approvers = len(gate_members[Duty.APPROVER, ""])
        if 0 < approvers < self.cleaned_data["quorum"]:
            self.add_error("quorum", f"It cannot be more than the {approvers} named.")
            return self.cleaned_data
        return {
            "gate_members": gate_members,
            **{name: self.cleaned_data[name] for name in self.base_fields},
        }

    def _people(self, name: str) -> list[people.Named]:
        lines = list(filter(None, map(str.strip, self.cleaned_data.get(name, "").splitlines())))
        try:
            found: dict[int | str, people.Named] = {}
            for line in lines:
                kept = self.shown[name].get(line)
                named = [kept] if kept else people.read_all(line, self.team_id)
                found |= {each.identity: each for each in named}
                if len(found) > MOST_MEMBERS:
                    raise forms.ValidationError(f"Name {MOST_MEMBERS} at most.")
            return list(found.values())
        except forms.ValidationError as error:
            self.add_error(name, error)
            return []
