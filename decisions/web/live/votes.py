"""What a room is sent when only votes have come in. It takes one query, and draws nothing."""

from django.template.loader import render_to_string

from branchwise.common.broadcast import Message
from decisions import state
from decisions.changes import Area
from decisions.web.live import presence, pushes
from decisions.web.live.watches import Watch


def message(decision_id: int, sent: int | None) -> Message | None:
    """None if more has happened since the revision that was `sent`, or a page must be redrawn."""
    found = state.load_open_round(decision_id, since=sent or 0)
    if found is None:
        return None
    since = found.revision - 1 if sent is None else sent
    if any(at > since and area != Area.BALLOT for area, at in found.topic_revisions.items()):
        return None
    if not found.result.tally.is_blind and _is_count_watched(decision_id):
        return None
    frame = pushes.update(since, found.revision, [Area.BALLOT], render(found))
    return pushes.push(frame, revision=found.revision)


def render(open_round: state.OpenRound | None) -> str:
    return render_to_string("decisions/live/votes.html", {"open_round": open_round})


def _is_count_watched(decision_id: int) -> bool:
    """By a page that works something else out from it, such as what the gates say."""
    watches = {text for _, text in presence.readers(decision_id)}
    return any(Area.BALLOT in Watch.read(each).topics for each in watches)
