"""A matrix as a spreadsheet gave it."""

from dataclasses import dataclass
from decimal import Decimal

from decisions.graph import state
from decisions.matrix.ranking import Ranking
from decisions.matrix.scales import Scale


@dataclass(frozen=True)
class Criterion:
    name: str
    weight: Decimal
    minimum: Decimal | None = None
    scale: Scale = Scale.TEN


@dataclass(frozen=True)
class Option:
    name: str
    # From 0 to 10, in the order of the criteria. None is unknown.
    scores: tuple[Decimal | None, ...]
    # What is written after each score.
    reasons: tuple[str, ...]


@dataclass(frozen=True)
class Sheet:
    criteria: tuple[Criterion, ...]
    options: tuple[Option, ...]
    warnings: tuple[str, ...] = ()
    # The highest score of each scale that the sheet states.
    tops: frozenset[int] = frozenset()

    def ranking(self) -> Ranking:
        """Its options are numbered from 1."""
        criteria = tuple(
            state.Criterion(place, each.name, each.weight, minimum=each.minimum)
            for place, each in enumerate(self.criteria)
        )
        question = state.Node(state.ROOT, "", state.NodeKind.QUESTION)
        options = (_node(number, each) for number, each in enumerate(self.options, start=1))
        return Ranking(state.Graph(state.Brief(""), criteria, (), (question, *options)))


def _node(number: int, option: Option) -> state.Node:
    scores = tuple(
        state.Score(place, value, origin=state.Origin.PERSON)
        for place, value in enumerate(option.scores)
        if value is not None
    )
    link = state.Link(state.ROOT, state.EdgeKind.EXPLORES)
    return state.Node(number, option.name, links=(link,), depth=1, scores=scores)
