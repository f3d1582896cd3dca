"""Each chart's figures, and its one plain sentence."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from decisions.analysis import margins
from decisions.analysis import odds as chances
from decisions.matrix.ranking import Ranking, Standing, figure

# The odds cost time for each option, and a chart of more could not be read.
MOST_OPTIONS = 12


@dataclass
class Findings:
    ranking: Ranking

    @cached_property
    def flips(self) -> list[margins.Flip]:
        return sorted(margins.flips(self.ranking), key=lambda each: abs(each.share - each.today))

    @cached_property
    def odds(self) -> list[chances.Odds]:
        return chances.of(self.ranking.contenders[:MOST_OPTIONS])

    @cached_property
    def lever(self) -> margins.Lever | None:
        return margins.lever(self.ranking)

    @property
    def is_too_close(self) -> bool:
        return chances.is_too_close(self.odds)

    @property
    def on_contributions(self) -> str:
        best = self.ranking.contenders[0]
        cell = max(best.cells, key=lambda each: each.points or 0)
        if not cell.points:
            return "No option has earned any points yet."
        return f"{_named(best)} gets most from {cell.criterion.name}: {figure(cell.points)} points."

    @property
    def on_flips(self) -> str:
        leader = self.ranking.leader
        if leader is None or len(margins.scored(self.ranking)) < 2:
            return "This needs one leader, and another option that is fully scored."
        if not self.flips:
            return f"No single weight can take the lead from {_named(leader)}."
        flip = self.flips[0]
        return (
            f"{_named(flip.winner)} catches {_named(leader)} if {flip.criterion.name} goes from "
            f"{_percent(flip.today)} to {_percent(flip.share)} of the weight."
        )

    @property
    def on_odds(self) -> str:
        first, *others = sorted(self.odds, key=lambda each: -each.near)
        said = f"{_named(first.standing)} comes first in {_percent(first.near)} of the draws"
        if self.is_too_close:
            second = f"{_named(others[0].standing)} in {_percent(others[0].near)}"
            return f"Too close to call: {said}, and {second}."
        return f"{said}."

    @property
    def on_dominance(self) -> list[str]:
        return [
            f"{_named(each.by)} is at least as good as {_named(each.standing)} on every criterion."
            for each in margins.dominated(self.ranking)
        ]

    @property
    def on_lever(self) -> str:
        if not self.ranking.front:
            return "No option is fully scored yet."
        if self.lever is None:
            return "No one unconfirmed score could change the result."
        cell = self.lever.cell
        subject = f"{_named(self.lever.standing)} on {cell.criterion.name}"
        if cell.value is None or self.lever.at is None:
            return f"Score {subject}. It is still empty, and that option could win."
        if self.lever.at == cell.value:
            return f"Check {subject}. No person has scored it, and any change breaks the tie."
        return (
            f"Check {subject}. No person has scored it, and at {figure(self.lever.at)} "
            f"in place of {figure(cell.value)} the lead is gone."
        )


def _named(standing: Standing) -> str:
    return f"“{standing.node.name}”"


def _percent(share: Fraction | float) -> str:
    return f"{float(share):.0%}"
