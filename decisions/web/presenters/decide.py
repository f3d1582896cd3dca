"""The Decide tab: the one next step to a decision, and the other ways there."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from django.db.models import QuerySet
from django.utils.functional import cached_property

from branchwise.common import paging
from branchwise.common.paging import Paged
from decisions.approval import checkpoints, readiness
from decisions.approval.state import ApprovalState
from decisions.changes import Area
from decisions.models import ActionItem, Checkpoint, Phase, Proposal
from decisions.web.forms.review import StartMeetingForm
from decisions.web.forms.written_review import AskForm
from decisions.web.pages import DecisionPage
from decisions.web.presenters.written_review import WrittenReviewPanel

Status = Proposal.Status

EARLIER_SHOWN = 20
EARLY = (Phase.FRAME, Phase.EXPLORE)


class DecideStep(StrEnum):
    """Each has a template of its name, in decisions/decide."""

    REVIEW = "review"
    WRITTEN = "written"
    VOTE = "vote"
    REVEAL = "reveal"
    PROPOSE = "propose"
    SIGN = "sign"
    ENDED = "ended"


# Those that an address can ask for, as `?step=`.
CHOOSABLE = (DecideStep.REVIEW, DecideStep.VOTE, DecideStep.PROPOSE)


@dataclass(frozen=True)
class OtherStep:
    step: DecideStep
    label: str
    hint: str
    # It is what the tab opens on, so its address asks for nothing and follows what comes after.
    is_next: bool = False


@dataclass
class DecidePresenter:
    page: DecisionPage

    @cached_property
    def step(self) -> DecideStep:
        if self.page.decision.is_quick:
            return DecideStep.SIGN
        if self.proposal and self.proposal.status in (Status.OPEN, Status.ACCEPTED):
            return DecideStep.SIGN
        if self.page.decision.ending:
            return DecideStep.ENDED
        query = self.page.request.GET
        asked = query.get("step", DecideStep.PROPOSE if "option" in query else "")
        if self.written and asked != DecideStep.PROPOSE and not self._asks_for_another_round(asked):
            return DecideStep.WRITTEN
        return DecideStep(asked) if asked in CHOOSABLE else self._next_step()

    def _asks_for_another_round(self, asked: str) -> bool:
        return asked == DecideStep.VOTE and self.page.room.ballot is None

    @cached_property
    def written(self) -> WrittenReviewPanel | None:
        review = self.page.room.meeting
        return WrittenReviewPanel(self.page, review) if review and review.is_written else None

    @cached_property
    def ask_form(self) -> AskForm:
        return AskForm(self.page.room, self.page.viewer.time_zone)

    @cached_property
    def start_form(self) -> StartMeetingForm:
        return StartMeetingForm(self.page.decision.team_id)

    def _next_step(self) -> DecideStep:
        room = self.page.room
        if room.ballot:
            return DecideStep.VOTE
        if room.meeting:
            return DecideStep.REVIEW
        if self._vote_came_last():
            return DecideStep.REVEAL
        if self.proposal or self.checkpoint != Checkpoint.APPROVE:
            return DecideStep.PROPOSE
        return DecideStep.REVIEW

    def _vote_came_last(self) -> bool:
        """No proposal has followed it, and no meeting has ended on it or after it."""
        last = next(iter(self.page.room.ballots), None)
        if last is None or last.meeting_id or self._was_reviewed_after(last.opened_at):
            return False
        return not (self.proposal and self.proposal.submitted_at > last.opened_at)

    def _was_reviewed_after(self, moment: datetime) -> bool:
        ended = self.page.decision.meetings.exclude(ended_at=None)
        return ended.filter(started_at__gt=moment).exists()

    @property
    def redrawn_on(self) -> set[Area]:
        if self.page.decision.is_quick:
            return {Area.MAIL}
        if self.step == DecideStep.WRITTEN:
            # While answers come in, the Document's own fragment shows all that an edit changes.
            return {Area.MAIL, Area.MEETING} | (set() if self.page.room.ballot else {Area.GRAPH})
        # Any edit ends the chance of a waiver, and so does a search.
        return {Area.MAIL, Area.GRAPH} | ({Area.SEARCH} if self.shows_proposal else set())

    @property
    def template(self) -> str:
        return f"decisions/decide/{self.step}.html"

    @cached_property
    def checkpoint(self) -> Checkpoint:
        return checkpoints.next_checkpoint(self.page.decision)

    @property
    def may_decide(self) -> bool:
        return self.page.viewer.may_decide

    @property
    def other_steps(self) -> list[OtherStep]:
        room = self.page.room
        if self.page.decision.is_frozen:
            return []
        others = []
        if self.page.can_edit and not room.meeting:
            hint = "Ask people in writing, or meet for half an hour."
            others.append(OtherStep(DecideStep.REVIEW, "Hold a review", hint))
        if self.written:
            hint = "It is under way."
            others.append(OtherStep(DecideStep.WRITTEN, "Go to the review", hint, is_next=True))
        elif room.ballot:
            hint = "A round is open now."
            others.append(OtherStep(DecideStep.VOTE, "Go to the vote", hint, is_next=True))
        if self.page.can_edit and not room.ballot:
            label = "Hold another vote" if room.ballots else "Hold a vote"
            others.append(OtherStep(DecideStep.VOTE, label, "Pick, rank, score or consent."))
        leads_to_it = self.step == DecideStep.REVEAL and self.page.can_edit and self.may_decide
        if not (leads_to_it or room.hides_scores):
            others.append(OtherStep(DecideStep.PROPOSE, *self._proposing_words()))
        return [each for each in others if each.step != self.step]

    def _proposing_words(self) -> tuple[str, str]:
        if self.page.can_edit and self.checkpoint != Checkpoint.APPROVE:
            return "Answer the gates", "A checkpoint comes before the vote."
        if self.page.can_edit and self.may_decide:
            return "Propose an option", "Choose one, and send it to be signed."
        return "See what the gates would say", "Each option, as it stands now."

    @property
    def winner(self) -> int | None:
        """Of the latest round, unless it was a tie."""
        winners = self.page.room.results[0].winners
        return min(winners) if len(winners) == 1 else None

    @property
    def gaps(self) -> list[readiness.Gap]:
        return list(readiness.gaps(self.page.room))

    @property
    def _proposals(self) -> QuerySet[Proposal]:
        return self.page.decision.proposals.select_related("submitted_by")

    @cached_property
    def _latest(self) -> list[Proposal]:
        return list(self._proposals[:2])

    @cached_property
    def proposal(self) -> Proposal | None:
        """The latest, while it is still the news."""
        return next(filter(self._is_news, self._latest[:1]), None)

    def _is_news(self, proposal: Proposal) -> bool:
        decision = self.page.decision
        if proposal.status != Status.WITHDRAWN or decision.is_quick:
            return proposal.status != Status.PASSED
        # A quick proposal that has grown into a full decision starts again.
        has_restarted = proposal.checkpoint == Checkpoint.APPROVE and decision.phase in EARLY
        return not (has_restarted or self._was_reviewed_after(proposal.submitted_at))

    @property
    def shows_proposal(self) -> bool:
        is_about_it = self.step in (DecideStep.SIGN, DecideStep.PROPOSE)
        return bool(self.proposal) and is_about_it and not self.page.room.hides_scores

    @cached_property
    def proposal_pages(self) -> Paged:
        skipped = 1 if self.shows_proposal else 0
        # They hold the totals that a blind vote hides.
        has_any = self._latest[skipped:] and not self.page.room.hides_scores
        return self._page(self._proposals[skipped:] if has_any else [], "proposals")

    @cached_property
    def earlier_proposals(self) -> list[ApprovalState]:
        return ApprovalState.for_each(list(self.proposal_pages.rows))

    @cached_property
    def earlier_results(self) -> Paged:
        review = self.written if self.step == DecideStep.WRITTEN else None
        is_shown = self.step == DecideStep.REVEAL or (review and review.progress.result)
        return self._page(self.page.room.results[1 if is_shown else 0 :], "rounds")

    @cached_property
    def minutes(self) -> Paged:
        return self._page(self.page.room.minutes[::-1], "minutes")

    @cached_property
    def action_items(self) -> Paged:
        items = ActionItem.objects.filter(meeting__decision=self.page.decision)
        agreed = items.exclude(meeting__ended_at=None).select_related("owner")
        return paging.page(self.page.request, list(agreed), "actions")

    def _page(self, rows: object, name: str) -> Paged:
        return paging.page(self.page.request, rows, name, EARLIER_SHOWN)
