"""All that a decision's pages may know of who is looking.

People who agree on each fact that a page asked for are shown the same page, so it is drawn once
for all of them: see live/redraws.py.
"""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from django.utils.functional import cached_property

from branchwise.accounts.models import Membership, Role, User
from decisions import access
from decisions.domain.ballots import Position
from decisions.models import Signer, Vote
from decisions.review import rounds, written
from decisions.web.presenters.decision import DecisionPresenter


@dataclass
class Roster:
    """Reads each fact for all of these people at once."""

    room: DecisionPresenter
    user_ids: Collection[int]

    @cached_property
    def votes(self) -> dict[int | None, Vote]:
        """In the open round. Each goes to its own voter, and to nobody else."""
        ballot = self.room.ballot
        found = ballot.votes.filter(voter__in=self.user_ids) if ballot else ()
        return {each.voter_id: each for each in found}

    @cached_property
    def closers(self) -> set[int | None]:
        return rounds.closers(self.room.ballot) if self.room.ballot else set()

    @cached_property
    def attendees(self) -> set[int]:
        present = self.room.meeting.attendees if self.room.meeting else User.objects.none()
        return set(present.filter(pk__in=self.user_ids).values_list("pk", flat=True))

    @cached_property
    def time_zones(self) -> dict[int, str]:
        return dict(User.objects.filter(pk__in=self.user_ids).values_list("pk", "time_zone"))

    @cached_property
    def parties(self) -> set[int | None]:
        decision = self.room.decision
        signers = Signer.objects.filter(proposal__decision=decision)
        named = {pk for row in signers.values_list("user", "link_given_to") for pk in row}
        return {*named, *decision.proposals.values_list("submitted_by", flat=True)}

    @cached_property
    def server_admins(self) -> set[int]:
        admins = Membership.objects.filter(role=Role.ADMIN, team__runs_server=True)
        return set(admins.values_list("user", flat=True))


class Viewer:
    """Every fact is a `cached_property`, so those that were asked for can be listed."""

    def __init__(self, roster: Roster, member: Membership) -> None:
        self._roster, self._room, self._member = roster, roster.room, member

    def asked(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if not name.startswith("_")}

    def agrees_with(self, facts: dict[str, Any]) -> bool:
        return all(getattr(self, name) == value for name, value in facts.items())

    @property
    def team_id(self) -> int:
        return self._member.team_id

    @cached_property
    def contributes(self) -> bool:
        return self._member.contributes

    @cached_property
    def takes_part(self) -> bool:
        return access.takes_part(self._room.decision.pk, self._member)

    @cached_property
    def may_decide(self) -> bool:
        is_decider = self._member.user_id == self._room.decision.decider_id
        return self.contributes and (is_decider or self._room.decider is None)

    @cached_property
    def is_chair(self) -> bool:
        return bool(self._room.meeting and self._room.meeting.chair_id == self._member.user_id)

    @cached_property
    def leads(self) -> bool:
        return bool(self._room.meeting and written.leads(self._room.meeting, self._member))

    @cached_property
    def has_joined(self) -> bool:
        return self._member.user_id in self._roster.attendees

    @cached_property
    def may_close(self) -> bool:
        if not (self._room.ballot and self.contributes) or self._room.decision.is_frozen:
            return False
        return self._member.is_admin or self._member.user_id in self._roster.closers

    @cached_property
    def is_voter(self) -> bool:
        is_open = self._room.ballot and not self._room.decision.is_frozen
        return bool(is_open) and self._member.user_id in self._roster.votes and self.takes_part

    @cached_property
    def has_voted(self) -> bool:
        return bool(self._answer)

    @cached_property
    def abstains(self) -> bool:
        return self._answer.get("position") == Position.ABSTAIN

    @cached_property
    def party(self) -> User | None:
        """The person, if the decision's proposals can hold anything of their own."""
        member = self._member
        return member.user if member.signs or member.user_id in self._roster.parties else None

    @cached_property
    def time_zone(self) -> str:
        return self._roster.time_zones[self._member.user_id]

    @cached_property
    def runs_server(self) -> bool:
        return self._member.user_id in self._roster.server_admins

    @property
    def _answer(self) -> dict[str, Any]:
        return (self.is_voter and self._roster.votes[self._member.user_id].answer) or {}
