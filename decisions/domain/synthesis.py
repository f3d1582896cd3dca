"""Why one option stands out, what it costs, and why each other lost."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from decisions.domain import reasons
from decisions.domain.formatting import figure
from decisions.domain.graph import Node, Origin
from decisions.domain.ranking import RankedOption, Ranking


@dataclass(frozen=True)
class Loss:
    ranked_option: RankedOption
    reason: str


@dataclass(frozen=True)
class Synthesis:
    chosen: RankedOption
    # The options that it grew from, ending with itself.
    path: list[Node]
    rationale: str
    trade_offs: list[str]
    confidence: str


def synthesise(ranking: Ranking, chosen: RankedOption) -> Synthesis:
    return Synthesis(
        chosen=chosen,
        path=[node for node in ranking.graph.lineage(chosen.node.number) if node.is_option],
        rationale=_rationale(ranking, chosen),
        trade_offs=list(_trade_offs(ranking, chosen)),
        confidence=_confidence(ranking, chosen),
    )


def losses(ranking: Ranking, chosen: RankedOption) -> list[Loss]:
    rivals = [*ranking.finalists, *ranking.others]
    return [Loss(e, reasons.marked_why_not(e, chosen)) for e in rivals if e is not chosen]


def _rationale(ranking: Ranking, chosen: RankedOption) -> str:
    acceptable = ranking.graph.brief.acceptable_from
    verb = "meets" if chosen.low >= Fraction(acceptable) else "is under"
    said = f"Its total of {chosen.shown_total} {verb} the acceptable {figure(acceptable)}."
    rival = ranking.runner_up(chosen.node.number)
    if rival and rival.total is not None and chosen.low > rival.total:
        lead = _points(chosen.low - rival.total)
        said += f" It leads “{rival.node.name}” by {lead}, most of all on {_gaps(chosen, rival)}."
    return said


def _gaps(one: RankedOption, other: RankedOption) -> str:
    """The two criteria that do most to separate them, with the first one's score first."""
    sign = 1 if one.low > other.low else -1
    gaps = [
        (sign * ours.share * (ours.value - theirs.value), ours.criterion, ours.value, theirs.value)
        for ours, theirs in zip(one.cells, other.cells, strict=True)
        if ours.value is not None and theirs.value is not None
    ]
    return " and ".join(
        f"{criterion.name} ({figure(ours)} against {figure(theirs)})"
        for gap, criterion, ours, theirs in sorted(gaps, key=lambda each: -each[0])[:2]
        if gap > 0
    )


def _trade_offs(ranking: Ranking, chosen: RankedOption) -> Iterator[str]:
    for column, cell in enumerate(chosen.cells):
        rivals = [(each.cells[column].value or 0, each.node.name) for each in ranking.contenders]
        best, name = max(rivals, key=lambda rival: rival[0], default=(0, ""))
        if cell.share and cell.value is not None and best > cell.value:
            scores = f"{figure(cell.value)}, where “{name}” has {figure(Fraction(best))}"
            yield f"{cell.criterion.name}: {scores}."


def _confidence(ranking: Ranking, chosen: RankedOption) -> str:
    confirmed = sum(cell.origin == Origin.PERSON for cell in chosen.cells)
    said = f"People gave {confirmed} of its {len(chosen.cells)} scores."
    if spread := chosen.spread:
        said += (
            f" Repeated scores put its total between {figure(spread[0])} and {figure(spread[1])}."
        )
        rival = ranking.runner_up(chosen.node.number)
        if rival and (rival.spread or (rival.low, rival.low))[1] >= spread[0]:
            said += f" That overlaps with “{rival.node.name}”, so the lead may be noise."
    return said


def _points(gap: Fraction) -> str:
    return f"{figure(gap)} point{'' if gap == 1 else 's'}"
