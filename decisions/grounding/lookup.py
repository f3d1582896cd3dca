"""Finds a decision's topic, and that topic's options in the order that suits its brief."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from catalogue import library, offering
from catalogue.matching import Asked, Match
from catalogue.offering import Shelf
from catalogue.topics import Topic
from decisions.graph.state import Graph
from decisions.models import Decision


def chosen_topic(decision: Decision) -> Topic | None:
    return library.topics(decision.team_id).get(decision.topic or "")


@dataclass
class Lookup:
    decision: Decision
    graph: Graph

    @cached_property
    def asked(self) -> Asked:
        brief = self.graph.brief
        return Asked(
            brief.question,
            brief.title,
            details=tuple(filter(None, (brief.context, brief.current, *brief.requirements))),
            must_haves=tuple(each.statement for each in self.graph.must_haves),
            decision_type=brief.decision_type,
        )

    @cached_property
    def nearest(self) -> Sequence[Match]:
        return library.nearest(self.decision.team_id, self.asked)

    @cached_property
    def topic(self) -> Topic | None:
        if self.decision.topic is not None:
            return chosen_topic(self.decision)
        return next((each.topic for each in self.nearest if each.fits), None)

    @cached_property
    def shelf(self) -> Shelf | None:
        return offering.of(self.topic, self.asked, library.compare) if self.topic else None
