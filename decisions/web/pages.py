"""The frame that every tab of a decision shares."""

from dataclasses import dataclass
from functools import cache
from typing import Any

from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from branchwise.accounts.access import SignedInRequest
from branchwise.accounts.models import Membership
from branchwise.common.errors import Refused
from branchwise.common.responses import site_url
from branchwise.llm import endpoints
from decisions import access
from decisions.approval import checkpoints, waits
from decisions.changes import Area
from decisions.models import Checkpoint, Decision, Phase
from decisions.web.live.watches import WHOLE, OwnValues, Personal, RoomRequest, Watch
from decisions.web.presenters.decision import DecisionPresenter
from decisions.web.viewers import Roster, Viewer

# Each is the name of a route.
TABS = ["document", "tree", "compare", "decide"]

# From each tab, where a contributor goes next while the decision is open.
ONWARD = {
    "document": ("Explore options", "tree"),
    "tree": ("Compare options", "compare"),
    "compare": ("Go to the review", "decide"),
}
# The checkpoint that stands in the way of what is done from each tab.
CHECKPOINTS = {"document": Checkpoint.EXPLORE, "tree": Checkpoint.EXPLORE}
CHECKPOINTS |= {"compare": Checkpoint.REVIEW}
# The room's fragments show each tab at its plain address. With a query, these areas redraw it.
SHOWN_AREAS = {
    "document": {Area.GRAPH},
    "tree": {Area.GRAPH, Area.DISCUSSIONS},
    "compare": {Area.GRAPH, Area.DISCUSSIONS},
}
# No user has this id.
NOBODY = 0


@dataclass(frozen=True)
class NextAction:
    label: str
    tab: str


class DecisionPage:
    """For one person or, given a `RoomRequest`, for all who are like its viewer."""

    def __init__(self, request: SignedInRequest | RoomRequest, decision_id: int) -> None:
        self.request = request
        self._me: Membership | None = None
        if isinstance(request, RoomRequest):
            self.roster, self.viewer = request.roster, request.viewer
        else:
            decision, self._me = access.decision(request.user, decision_id)
            self.roster = Roster(DecisionPresenter(decision), [self._me.user_id])
            self.viewer = Viewer(self.roster, self._me)
        self.room, self.decision = self.roster.room, self.roster.room.decision
        # The element to draw again when one of these areas changes. Fragments do the rest.
        self.part = WHOLE
        self.redrawn_on: set[Area] = set()

    @property
    def me(self) -> Membership:
        """A page that asks for this cannot be drawn for the room. Prefer `viewer`."""
        if self._me is None:
            raise Personal
        return self._me

    @property
    def user_id(self) -> int:
        """For a form's own values. For the room it is drawn empty: see `fill_in`."""
        return self._me.user_id if self._me else NOBODY

    @property
    def can_edit(self) -> bool:
        return not self.decision.is_frozen and self.viewer.contributes

    def fill_in(self, form_url: str, values: OwnValues) -> None:
        if isinstance(self.request, RoomRequest):
            self.request.own_values[form_url] = values

    def redraw_on_votes(self) -> None:
        """For a page that a count can change. Only a show of hands has one before it closes."""
        if self.room.ballot and not self.room.ballot.is_blind:
            self.redrawn_on.add(Area.BALLOT)

    def require_node(self, number: int) -> None:
        if number >= len(self.room.graph.nodes):
            raise Http404

    def require_totals(self) -> None:
        """For a file. A page that needs them says instead that they are hidden."""
        if self.room.hides_scores:
            raise Refused("Scores and totals are hidden until the blind vote closes.")

    def scores_hidden_page(self, tab: str) -> HttpResponse:
        return self.render(tab, {}, "decisions/scores_hidden.html")

    def render(self, tab: str, context: dict[str, Any], template: str = "") -> HttpResponse:
        tabs = _tabs(self.decision)
        if tab not in tabs and not template:
            return redirect(url("decide", self.decision.pk))
        if self.request.GET and not template and tab in SHOWN_AREAS:
            self.part = WHOLE
            self.redrawn_on |= SHOWN_AREAS[tab]
        shared = {
            "me": self._me or self.viewer,
            "viewer": self.viewer,
            "can_edit": self.can_edit,
            "model": endpoints.active(),
            "tab": tab,
            "tabs": tabs,
            "next_action": cache(lambda: _next_action(self.room, self.viewer, tab)),
            **self.live_context(),
        }
        return render(self.request, template or f"decisions/{tab}.html", shared | context)

    def live_context(self) -> dict[str, Any]:
        """What any page with the room's socket needs. It holds nothing of the person."""
        address = site_url(self.request) + self.request.get_full_path()
        context: dict[str, Any] = {
            "decision": self.decision,
            "room": self.room,
            "watch": str(Watch(self.part, frozenset(self.redrawn_on), address)),
        }
        return context | self.request.context if isinstance(self.request, RoomRequest) else context


def url(tab: str, decision_id: int, *more: int) -> str:
    return reverse(tab, args=[decision_id, *more])


def _tabs(decision: Decision) -> list[str]:
    if not decision.is_quick:
        return TABS
    return ["document", "decide"] if decision.phase == Phase.RECORDED else ["decide"]


def _next_action(room: DecisionPresenter, viewer: Viewer, tab: str) -> NextAction | None:
    decision, action = room.decision, None
    if decision.phase == Phase.RECORDED:
        action = NextAction("Read the ADR", "document")
    elif decision.is_quick:
        action = NextAction("See the proposal", "decide")
    elif decision.ending:
        action = NextAction("Read why", "document")
    elif approval := room.open_approval:
        is_asked = viewer.party and approval.rights(approval.signer(viewer.party)).is_awaited
        action = NextAction("Answer the proposal" if is_asked else "See the proposal", "decide")
    elif room.ballot:
        # The tree takes votes too.
        is_awaited = tab != "tree" and viewer.is_voter and not viewer.has_voted
        label = "Give your review" if room.meeting and room.meeting.is_written else "Vote"
        action = NextAction(label, "decide") if is_awaited else None
    elif returned := waits.pending().filter(decision=decision).defer("content").first():
        action = NextAction(waits.RETURNED[returned.status], "decide")
    elif viewer.contributes and tab == "compare" and not room.ranking.ranked_options:
        action = NextAction("Add options", "tree")
    elif viewer.contributes and _is_gated(decision, tab):
        action = NextAction("Go to the checkpoint", "decide")
    elif viewer.contributes and decision.phase == Phase.REVIEW:
        action = NextAction(*ONWARD["compare"])
    elif viewer.contributes and tab in ONWARD:
        action = NextAction(*ONWARD[tab])
    return action if action and action.tab != tab else None


def _is_gated(decision: Decision, tab: str) -> bool:
    checkpoint = CHECKPOINTS.get(tab)
    is_ahead = checkpoint in checkpoints.ahead(decision)
    return bool(checkpoint and is_ahead and checkpoints.gates(decision, checkpoint))
