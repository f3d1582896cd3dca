"""The latest round as one person meets it, and a meeting's step as the whole room sees it."""

from dataclasses import dataclass
from functools import lru_cache

import segno
from django.utils.functional import cached_property
from django.utils.safestring import SafeString, mark_safe

from decisions.domain import meetings
from decisions.domain.ballots import BallotKind, Position
from decisions.domain.cells import Cell
from decisions.domain.graph import Node
from decisions.domain.meetings import AgendaStep
from decisions.domain.ranking import RankedOption
from decisions.domain.results import RoundResult, dispute_key
from decisions.domain.sensitivity import MOST_OPTIONS, Sensitivity
from decisions.models import ActionItem, Ballot, Meeting
from decisions.options import weights
from decisions.web.forms.review import TermsForm, VoteForm, vote_fields
from decisions.web.pages import DecisionPage, url
from decisions.web.presenters.decision import DecisionPresenter

NEED_TOTALS = ("disputes", "what-if", "outcome")


@dataclass
class VotePanel:
    """One person's view of the latest round, on the Decide tab and in a meeting."""

    page: DecisionPage
    # What a new round starts from.
    suggested: BallotKind = BallotKind.PICK

    positions = [each for each in Position if each != Position.ABSTAIN]

    @property
    def ballot(self) -> Ballot | None:
        return self.page.room.ballot

    @cached_property
    def form(self) -> VoteForm | None:
        if self.ballot is None:
            return None
        page, votes = self.page, self.page.roster.votes
        action = url("vote", page.decision.pk, self.ballot.number)
        page.fill_in(action, lambda user_id: vote_fields(votes.get(user_id)))
        return VoteForm(self.ballot, mine=votes.get(page.user_id))

    @cached_property
    def terms_form(self) -> TermsForm:
        room = self.page.room
        options = [each.node for each in room.ranking.contenders]
        is_final = self.suggested == BallotKind.CONSENT
        visibility = "totals" if is_final else "nothing"
        initial = {"kind": self.suggested, "option": room.most_supported, "visibility": visibility}
        ids = f"terms_{self.suggested}_{len(room.ballots)}_%s"
        return TermsForm(room, options, initial=initial, auto_id=ids)


@dataclass
class MeetingScreen:
    """The whole room sees the same screen, so it knows no viewer."""

    room: DecisionPresenter
    meeting: Meeting
    step: AgendaStep
    join_url: str

    steps = meetings.STEPS

    @property
    def template(self) -> str:
        hides_scores = self.room.hides_scores and self.step.key in NEED_TOTALS
        return (
            "decisions/parts/scores_hidden.html"
            if hides_scores
            else f"decisions/meeting/steps/{self.step.key}.html"
        )

    @property
    def options(self) -> list[Node]:
        """In the order in which they were added, so that reading them anchors nobody."""
        return sorted((each.node for each in self.room.ranking.contenders), key=lambda n: n.number)

    @property
    def rivals(self) -> list[RankedOption]:
        return self.room.ranking.contenders[:MOST_OPTIONS]

    @property
    def result(self) -> RoundResult | None:
        """The latest round that closed in this meeting. An earlier one is not the room's word."""
        start = self.meeting.started_at
        own = {e.number for e in self.room.ballots if e.closed_at and e.closed_at >= start}
        return next((each for each in self.room.results if each.tally.round in own), None)

    @cached_property
    def focus(self) -> tuple[RankedOption, Cell] | None:
        """The cell that the chair shows. It stays when people come to agree on it."""
        cells = ((each, cell) for each in self.room.ranking.ranked_options for cell in each.cells)
        return next((pair for pair in cells if dispute_key(*pair) == self.focus_key), None)

    @property
    def focus_key(self) -> str:
        return self.meeting.focus or next((each.key for each in self.room.disputes), "")

    @cached_property
    def findings(self) -> Sensitivity:
        return Sensitivity(self.room.ranking)

    @property
    def reweightings(self) -> list[weights.ProposedWeights]:
        return list(weights.waiting(self.room.decision, self.room.graph))

    @property
    def voters(self) -> list[str]:
        """Empty where nobody was picked, and all members vote."""
        return list(self.meeting.asked.order_by("name").values_list("name", flat=True))

    @property
    def action_items(self) -> list[ActionItem]:
        return list(self.meeting.action_items.select_related("owner"))

    @property
    def qr_code(self) -> SafeString:
        return _qr_code(self.join_url)

    @property
    def is_local_only(self) -> bool:
        return self.join_url.split("/")[2].startswith(("localhost", "127.", "[::1]"))


@lru_cache(maxsize=256)
def _qr_code(url: str) -> SafeString:
    code = segno.make(url, micro=False)
    return mark_safe(
        code.svg_inline(omitsize=True, light="#fff", svgclass="qr", title="QR code of the link")
    )
