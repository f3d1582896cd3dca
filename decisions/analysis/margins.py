"""What it would take for another option to win, in exact arithmetic."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from decisions.graph.state import Criterion, Origin
from decisions.matrix.ranking import Cell, Ranking, Standing


@dataclass(frozen=True)
class Flip:
    criterion: Criterion
    # Its share of the weight today, and the share at which `winner` catches the leader.
    today: Fraction
    share: Fraction
    winner: Standing


@dataclass(frozen=True)
class Dominated:
    standing: Standing
    by: Standing


@dataclass(frozen=True)
class Lever:
    """A cell that no person has scored, and that could change the result alone."""

    standing: Standing
    cell: Cell
    # The score at which the lead is gone. None where the cell is still empty.
    at: Fraction | None


def scored(ranking: Ranking) -> list[Standing]:
    return [each for each in ranking.contenders if each.total is not None]


def flips(ranking: Ranking) -> list[Flip]:
    """One weight moves, and the others keep their proportions. The nearest flip of each."""
    leader, found = ranking.leader, []
    for column, (criterion, today) in enumerate(ranking.shares if leader else ()):
        crossings = (
            Flip(criterion, today, share, rival)
            for rival in scored(ranking)
            if leader and (share := _crossing(leader, rival, column)) is not None
        )
        if nearest := min(crossings, key=lambda each: abs(each.share - today), default=None):
            found.append(nearest)
    return found


def dominated(ranking: Ranking) -> Iterator[Dominated]:
    """Another option is at least as good on every criterion, and better on one."""
    for standing in scored(ranking):
        for other in scored(ranking):
            gaps = [_value(a) - _value(b) for a, b in zip(other.cells, standing.cells, strict=True)]
            if min(gaps) >= 0 and max(gaps) > 0:
                yield Dominated(standing, other)
                break


def lever(ranking: Ranking) -> Lever | None:
    """The heaviest empty cell of an option that could win, or else the nearest tipping point."""
    leader = next(iter(ranking.front), None)
    if leader is None:
        return None
    rivals = [each for each in ranking.contenders if each is not leader]
    empty = [
        Lever(rival, cell, None)
        for rival in rivals
        for cell in rival.cells
        if cell.value is None and cell.share and rival.high >= leader.low
    ]
    if empty:
        return max(empty, key=lambda each: each.cell.share)
    tipping = (
        each
        for rival in rivals
        if rival.total is not None
        for standing, sign in ((leader, -1), (rival, 1))
        for each in _levers(standing, sign * (leader.low - rival.low))
    )
    return min(
        tipping, key=lambda e: (abs((e.at or 0) - _value(e.cell)), -e.cell.share), default=None
    )


def _levers(standing: Standing, points: Fraction) -> Iterator[Lever]:
    for cell in standing.cells:
        if cell.share and cell.origin != Origin.PERSON:
            at = _value(cell) + points / cell.share / 10
            if 0 <= at <= 10:
                yield Lever(standing, cell, at)


def _crossing(leader: Standing, rival: Standing, column: int) -> Fraction | None:
    today = leader.cells[column].share
    if today == 1:
        return None
    # The lead if this criterion had all of the weight, and if it had none.
    alone = 10 * (_value(leader.cells[column]) - _value(rival.cells[column]))
    without = (leader.low - rival.low - today * alone) / (1 - today)
    return without / (without - alone) if without * alone < 0 else None


def _value(cell: Cell) -> Fraction:
    return cell.value or Fraction()
