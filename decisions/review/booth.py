"""The latest round as one person meets it, on the Review tab and in a meeting."""

from dataclasses import dataclass

from django.utils.functional import cached_property

from decisions.models import Ballot, Vote
from decisions.pages import Page
from decisions.review import closing
from decisions.review.ballot import Kind, Position
from decisions.review.forms import TermsForm, VoteForm


@dataclass
class Booth:
    page: Page
    # What a new round starts from.
    suggested: Kind = Kind.PICK

    positions = [each for each in Position if each != Position.ABSTAIN]

    @property
    def ballot(self) -> Ballot | None:
        return self.page.room.ballot

    @cached_property
    def mine(self) -> Vote | None:
        """None for someone who is not a voter."""
        if self.ballot is None or not self.page.can_edit:
            return None
        return self.ballot.votes.filter(voter=self.page.me.user).first()

    @cached_property
    def form(self) -> VoteForm | None:
        return VoteForm(self.ballot, mine=self.mine) if self.ballot else None

    @cached_property
    def terms_form(self) -> TermsForm:
        room = self.page.room
        options = [each.node for each in room.ranking.contenders]
        is_final = self.suggested == Kind.CONSENT
        initial = {"kind": self.suggested, "sight": "totals" if is_final else "nothing"}
        ids = f"terms_{self.suggested}_{len(room.ballots)}_%s"
        return TermsForm(options, room.meeting, initial=initial, auto_id=ids)

    @cached_property
    def may_close(self) -> bool:
        me = self.page.me
        return bool(self.ballot and self.page.can_edit) and (
            me.is_admin or me.user_id in closing.closers(self.page.room.ballots[0])
        )

    @cached_property
    def news(self) -> list[str]:
        """What has happened to the latest round's options since it opened."""
        room = self.page.room
        return room.shared("news", self._news) if room.ballots and self.page.can_edit else []

    def _news(self) -> list[str]:
        room = self.page.room
        last, nodes = room.ballots[0], room.graph.nodes
        listed = {each.number for each in last.options}
        news = [
            f"“{e.name}” was edited" for e in last.options if nodes[e.number].version != e.version
        ]
        news += [f"“{e.name}” was parked" for e in last.options if e.number in room.graph.parked]
        if last.kind != Kind.CONSENT:
            late = (each.node for each in room.ranking.contenders if each.node.number not in listed)
            news += [f"“{node.name}” joined the shortlist" for node in late]
        return news
