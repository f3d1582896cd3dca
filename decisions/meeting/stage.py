"""What a step of the meeting shows to the whole room. Like the room, it knows no viewer."""

from dataclasses import dataclass
from functools import lru_cache

import segno
from django.utils.functional import cached_property
from django.utils.safestring import SafeString, mark_safe

from decisions.analysis import reweighing
from decisions.analysis.findings import MOST_OPTIONS, Findings
from decisions.graph.state import Node
from decisions.matrix.ranking import Cell, Standing
from decisions.meeting import agenda
from decisions.meeting.agenda import Step
from decisions.models import ActionItem, Meeting
from decisions.review.disputes import key
from decisions.review.results import Result
from decisions.room import DecisionPresenter

NEED_TOTALS = ("disputes", "what-if", "outcome")


@dataclass
class Stage:
    room: DecisionPresenter
    meeting: Meeting
    step: Step
    join_url: str

    steps = agenda.STEPS

    @property
    def template(self) -> str:
        is_veiled = self.room.is_veiled and self.step.key in NEED_TOTALS
        return (
            "decisions/parts/veil.html"
            if is_veiled
            else f"decisions/meeting/steps/{self.step.key}.html"
        )

    @property
    def options(self) -> list[Node]:
        """In the order in which they were added, so that reading them anchors nobody."""
        return sorted((each.node for each in self.room.ranking.contenders), key=lambda n: n.number)

    @property
    def rivals(self) -> list[Standing]:
        return self.room.ranking.contenders[:MOST_OPTIONS]

    @property
    def result(self) -> Result | None:
        """The latest round that closed in this meeting. An earlier one is not the room's word."""
        start = self.meeting.started_at
        own = {e.number for e in self.room.ballots if e.closed_at and e.closed_at >= start}
        return next((each for each in self.room.results if each.tally.round in own), None)

    @cached_property
    def focus(self) -> tuple[Standing, Cell] | None:
        """The cell that the chair shows. It stays when people come to agree on it."""
        cells = ((each, cell) for each in self.room.ranking.standings for cell in each.cells)
        return next((pair for pair in cells if key(*pair) == self.focus_key), None)

    @property
    def focus_key(self) -> str:
        return self.meeting.focus or next((each.key for each in self.room.disputes), "")

    @cached_property
    def findings(self) -> Findings:
        return Findings(self.room.ranking)

    @property
    def reweightings(self) -> list[reweighing.Waiting]:
        return list(reweighing.waiting(self.room.decision, self.room.graph))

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
