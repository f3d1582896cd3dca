"""How many calls a search should take, from its settings."""

from dataclasses import dataclass
from functools import partial
from math import ceil, comb

from decisions.graph.state import ROOT, Graph, NodeKind
from decisions.matrix.ranking import Ranking
from decisions.search.planning import again, status_quo
from decisions.search.planning import graph as combining
from decisions.search.planning.course import Course
from decisions.search.planning.expanding import are_all_parked
from decisions.search.planning.judging import MOST_QUESTIONS_IN_A_CALL, Judging
from decisions.search.planning.operations import Abilities
from decisions.search.settings import Algorithm, Method, Settings


@dataclass(frozen=True)
class Size:
    """What one run makes, if nothing is parked and no score ends it early."""

    options: int
    finalists: int
    # Calls other than those that score an option.
    other_calls: int


def calls(graph: Graph, settings: Settings, abilities: Abilities) -> int:
    """Retries, and backtracking in a beam, can add to it. The cache and early stops take away."""
    graph = status_quo.foreseen(graph) if settings.explores else graph
    outstanding = Course(graph, settings, abilities, _next_number(graph)).stage().operations
    if not settings.explores or not outstanding:
        return len(outstanding)
    size = _size(graph, settings)
    scoring, checking = len(graph.criteria), len(graph.must_haves) * abilities.checks_must_haves
    asking = partial(_asking, abilities)
    if settings.scores_everything:
        judging = size.options * asking(scoring + checking)
    else:
        judging = size.options * asking(checking) + size.finalists * asking(scoring)
    judging += size.options * abilities.is_small
    live = [node for node in graph.options if node.number not in graph.parked]
    owed = len(Judging(graph, settings, abilities).first(live))
    opinions = settings.repeats * (1 + len(abilities.judges) * settings.uses_judges)
    repeats = size.finalists * (opinions - 1) * asking(scoring)
    descriptions = 1 if abilities.is_small else size.finalists
    run_off = settings.runs if settings.runs > 1 else 0
    return owed + settings.runs * (judging + size.other_calls) + run_off + repeats + descriptions


def calls_again(ranking: Ranking, settings: Settings, abilities: Abilities) -> int:
    """What a note or ignoring the cache adds, without the levels below the new options."""
    graph = ranking.graph
    asked = list(again.operations(ranking, settings, abilities, _next_number(graph)))
    questions = len(graph.criteria) + len(graph.must_haves) * abilities.checks_must_haves
    # Each new option is also described, or sized up by a small model.
    return len(asked) + sum(each.count for each in asked) * (_asking(abilities, questions) + 1)


def _asking(abilities: Abilities, questions: int) -> int:
    return questions if abilities.is_small else ceil(questions / MOST_QUESTIONS_IN_A_CALL)


def _next_number(graph: Graph) -> int:
    return 1 + max([*(n.search for n in graph.nodes), *(a.search for a in graph.annotations)])


def _size(graph: Graph, settings: Settings) -> Size:
    there = graph.children(ROOT, NodeKind.OPTION)
    if are_all_parked(graph, before=_next_number(graph)):
        there = [node for node in there if node.number not in graph.parked]
    proposed = sum(node.is_proposed for node in there) if settings.runs == 1 else 0
    new = max(0, settings.width - proposed)
    first = Size(new, max(settings.width, proposed + new) + len(there) - proposed, min(new, 1))
    if settings.method == Method.SINGLE:
        return first
    return _graph(first, settings) if settings.method == Method.GRAPH else _tree(first, settings)


def _tree(first: Size, settings: Settings) -> Size:
    k, b = settings.options_per_step, settings.kept_per_level
    options, expansions, open_options = first.options, first.other_calls, 0
    level, parents = first.finalists, 1
    for _ in range(1, settings.depth):
        open_options += level
        kept = {Algorithm.BREADTH_FIRST: level, Algorithm.BEAM: b}.get(settings.algorithm)
        parents = min(level, kept or parents * b, settings.most_expansions - expansions)
        level = parents * k
        options, expansions = options + level, expansions + parents
    votes = options if settings.has_votes else 0
    look_aheads = open_options if settings.looks_ahead else 0
    return Size(options, first.finalists, expansions + votes + look_aheads)


def _graph(first: Size, settings: Settings) -> Size:
    pairs = comb(min(first.finalists, settings.width), 2)
    combined = min(pairs, settings.kept_per_level)
    refined = max(combined, 1) * settings.rounds
    recovered = combining.MOST_RECOVERIES
    made = combined + refined + 1 + recovered
    critiques, verifications = refined, 1 + recovered
    return Size(
        options=first.options + made,
        finalists=first.finalists + combined + 1,
        other_calls=first.other_calls + pairs + made + critiques + verifications,
    )
