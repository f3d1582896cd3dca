"""The facts that a heuristic is told about a decision."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from pathlib import Path

import yaml

from decisions.approval.snapshot import Snapshot
from decisions.graph.state import Graph, NodeKind, Origin, Result
from decisions.matrix.ranking import Standing
from decisions.quality.checklist import Checklist
from heuristics import conditions, routing
from heuristics.definition import Definition, Fact
from heuristics.values import BadValue, Between, Facts, Kind, Value

SOUND_COMPARISON = 3
OF_AN_OPTION = ("total", "lead", "support", "must_haves", "checked", "evidence", "open_concerns")


def catalogue() -> list[Fact]:
    listed = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8"))
    facts = (Fact(**{**each, "kind": Kind(each.get("kind", Kind.SHARE))}) for each in listed)
    return [replace(fact, is_derived=True) for fact in facts]


def told(definition: Definition, snapshot: Snapshot) -> Facts:
    supplied = derived(snapshot)
    facts = {key: supplied[key] for key in (routing.SUBJECT, routing.DECISION_TYPE)}
    answers = {each.key: each.value for each in snapshot.answers}
    for fact in definition.facts:
        if not is_for_people(fact, supplied):
            facts[fact.key] = supplied[fact.key]
        elif fact.key in answers:
            # It may have been given for another heuristic's fact of the same name.
            with suppress(BadValue):
                facts[fact.key] = fact.read(answers[fact.key])
    return facts


def is_for_people(fact: Fact, supplied: Facts) -> bool:
    return not (fact.is_derived and fact.key in supplied)


def derived(snapshot: Snapshot) -> dict[str, Value | None]:
    ranking, brief = snapshot.ranking, snapshot.graph.brief
    standing = snapshot.chosen or next(iter(ranking.front), None)
    scored = sum(each.total is not None for each in ranking.standings)
    texts = [brief.question, brief.title, brief.context, *brief.requirements]
    texts += [each.statement for each in snapshot.graph.must_haves]
    texts += [standing.node.name, standing.node.description] if standing else []
    scores = (_score_key(each.name) for each in snapshot.graph.criteria)
    checklist = Checklist(snapshot)
    return {
        **dict.fromkeys([*OF_AN_OPTION, *scores]),
        **dict(_of_option(standing, snapshot) if standing else ()),
        "votes_cast": Fraction(snapshot.tally.turnout if snapshot.tally else 0),
        "alternatives": Fraction(min(scored, SOUND_COMPARISON), SOUND_COMPARISON),
        "adr_completeness": checklist.completeness,
        "red_flags": Fraction(checklist.raised),
        "requirements": Fraction(len(brief.requirements)),
        "complexity": snapshot.complexity,
        routing.DECISION_TYPE: brief.decision_type,
        routing.SUBJECT: "\n".join(texts),
    }


def _of_option(standing: Standing, snapshot: Snapshot) -> Iterator[tuple[str, Value | None]]:
    number, cells = standing.node.number, standing.cells
    yield "total", _range(standing.low / 100, standing.high / 100)
    if rival := snapshot.ranking.runner_up(number):
        yield "lead", _range(standing.low - rival.high, standing.high - rival.low)
    yield "support", snapshot.tally.support(number) if snapshot.tally else None
    results = [hurdle.result for hurdle in standing.hurdles] or [Result.PASS]
    met, failed = (Fraction(results.count(r), len(results)) for r in (Result.PASS, Result.FAIL))
    yield "must_haves", _range(met, 1 - failed)
    by_people = [cell for cell in cells if cell.origin == Origin.PERSON]
    yield "checked", Fraction(len(by_people), len(cells))
    yield "evidence", standing.coverage
    raised = [each for each in snapshot.concerns if each.option == number and not each.overruled_by]
    yield "open_concerns", Fraction(_critiques(snapshot.graph, number) + len(raised))
    for cell in cells:
        yield _score_key(cell.criterion.name), None if cell.value is None else cell.value / 10


def _critiques(graph: Graph, number: int) -> int:
    """A new version that answers a critique is another option, so this one still has the flaw."""
    return sum(
        each.number not in graph.parked for each in graph.children(number, NodeKind.CRITIQUE)
    )


def _score_key(criterion: str) -> str:
    return conditions.key_for(f"score {criterion}")


def _range(low: Fraction, high: Fraction) -> Value:
    return low if low == high else Between(low, high)
