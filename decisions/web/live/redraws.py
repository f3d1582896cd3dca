"""Draws open pages again for the room, by their own views: once for each kind of viewer."""

import json
import logging
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from http import HTTPStatus
from typing import Any

from django.http import Http404
from django.urls import resolve
from django.utils.html import format_html

from branchwise.accounts.models import Membership
from decisions.changes import Area
from decisions.web.live import presence, pushes
from decisions.web.live.watches import WHOLE, OwnValues, Personal, RoomRequest, Watch
from decisions.web.presenters.decision import DecisionPresenter
from decisions.web.viewers import Roster, Viewer

# The pages that have the room's socket. A browser can name any address, and no other is run.
ROUTES = {
    *("document", "all_comments", "tree", "search_report", "replay", "before_exploring"),
    *("compare", "rows", "analysis", "decide", "meeting", "projector", "minutes"),
}
# For one change. Pages beyond these fetch themselves.
MOST_DRAWINGS = 60

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Drawing:
    # What the view asked about its viewer. It serves everyone of whom the same is true.
    facts: dict[str, Any]
    # Among the frames. None where the page could not be drawn.
    place: int | None = None
    own_values: Mapping[str, OwnValues] = field(default_factory=dict)


def draw(
    room: DecisionPresenter, since: int, topics: Sequence[Area], by_tab: Mapping[str, str]
) -> pushes.Redrawn:
    """`by_tab` has each tab's fragments, which go with a part of a page."""
    readers = _concerned(room.decision.pk, topics)
    if not readers:
        return pushes.Redrawn()
    roster = Roster(room, {user_id for user_id, _, _ in readers})
    team = Membership.objects.filter(team_id=room.decision.team_id, user__in=roster.user_ids)
    members = {each.user_id: each for each in team}
    painter = Painter(roster, since, topics, by_tab)
    for user_id, text, watch in readers:
        if user_id not in members:
            continue
        drawing = painter.drawing_for(members[user_id], watch)
        if drawing and drawing.place is not None:
            frame = (drawing.place, _own(drawing.own_values, user_id))
            painter.redrawn.by_reader[pushes.reader_key(user_id, text)] = frame
    return painter.redrawn


def _concerned(decision_id: int, topics: Sequence[Area]) -> list[tuple[int, str, Watch]]:
    readers = sorted(presence.readers(decision_id))
    watches = {text: Watch.read(text) for text in {text for _, text in readers}}
    return [
        (user_id, text, watches[text])
        for user_id, text in readers
        if Area.PAGE in topics or watches[text].topics.intersection(topics)
    ]


@dataclass
class Painter:
    """Keeps one change's drawings, so that each is made once."""

    roster: Roster
    since: int
    topics: Sequence[Area]
    by_tab: Mapping[str, str]

    def __post_init__(self) -> None:
        self.redrawn = pushes.Redrawn()
        self._drawings: dict[tuple[str, str], list[Drawing]] = defaultdict(list)
        self._left = MOST_DRAWINGS

    def drawing_for(self, member: Membership, watch: Watch) -> Drawing | None:
        part = WHOLE if Area.PAGE in self.topics else watch.part
        drawings, viewer = self._drawings[watch.address, part], Viewer(self.roster, member)
        found = next((each for each in drawings if viewer.agrees_with(each.facts)), None)
        if found is None and self._left:
            self._left -= 1
            # A new viewer, which has been asked nothing yet.
            found = self._draw(watch.address, part, Viewer(self.roster, member))
            drawings.append(found)
        return found

    def _draw(self, address: str, part: str, viewer: Viewer) -> Drawing:
        decision = self.roster.room.decision
        try:
            request = RoomRequest(address, part, self.roster, viewer)
            route = resolve(request.path)
            if route.url_name not in ROUTES or route.kwargs.get("decision_id") != decision.pk:
                raise Http404
            # A part goes with its tab's fragments.
            before = "" if part == WHOLE else self.by_tab.get(route.url_name)
            if before is None:
                raise Http404
            response = route.func(request, **route.kwargs)
        except (Personal, Http404):
            return Drawing(viewer.asked())
        except Exception:
            # One page's fault must not keep the change from the others.
            logger.exception("A page of decision %s could not be drawn", decision.pk)
            return Drawing(viewer.asked())
        if response.status_code != HTTPStatus.OK:
            return Drawing(viewer.asked())
        # A whole page follows any revision.
        html, since = before + response.content.decode(), 0 if part == WHOLE else self.since
        self.redrawn.frames.append(pushes.update(since, decision.revision, self.topics, html))
        return Drawing(viewer.asked(), len(self.redrawn.frames) - 1, request.own_values)


def _own(forms: Mapping[str, OwnValues], user_id: int) -> str:
    filled = {url: values for url, read in forms.items() if (values := read(user_id))}
    if not filled:
        return ""
    return format_html('<div data-own="{}"></div>', json.dumps(filled, default=_as_typed))


def _as_typed(number: Decimal) -> str:
    return f"{number.normalize():f}"
