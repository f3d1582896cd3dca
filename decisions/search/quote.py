"""What a search should take and cost, before it starts."""

from dataclasses import dataclass
from decimal import Decimal

from decisions.graph.state import ROOT
from decisions.matrix.ranking import Ranking
from decisions.search.asking.prompts import Prompter
from decisions.search.planning import estimate
from decisions.search.planning.operations import Op, Operation
from decisions.search.settings import Settings
from decisions.search.workflow import abilities
from llm import prices
from llm.endpoints import Endpoint

# Replies use about this share of the room that they are given.
USED = 0.6
# For the built-in model on two cores: see docs/figures.md.
SECONDS_PER_SMALL_CALL = 6.5


@dataclass(frozen=True)
class Quote:
    calls: int
    tokens: int
    # Zero where no price is known.
    cost: Decimal
    minutes: int | None


def of(
    ranking: Ranking, settings: Settings, endpoint: Endpoint, *, asks_again: bool = False
) -> Quote:
    """Every call is taken to be the size of one that scores an option, as most of them are."""
    graph, model = ranking.graph, abilities()
    calls = estimate.calls(graph, settings, model)
    if asks_again:
        calls += estimate.calls_again(ranking, settings, model)
    criteria, must_haves = (
        tuple(e.id for e in each) for each in (graph.criteria, graph.must_haves)
    )
    scoring = Operation(Op.ASSESS, (ROOT,), criteria=criteria, must_haves=must_haves)
    request = Prompter(ranking, is_small=model.is_small).request(scoring)
    read, written = request.prompt_tokens, round(request.max_tokens * USED)
    return Quote(
        calls=calls,
        tokens=round(calls * (read + written), -2),
        cost=calls * prices.cost(endpoint, read=read, written=written),
        minutes=max(1, round(calls * SECONDS_PER_SMALL_CALL / 60)) if model.is_small else None,
    )
