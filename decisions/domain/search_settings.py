"""How a search goes. Decisions and exported files store these, so a new field needs a default."""

from dataclasses import dataclass, replace
from decimal import Decimal
from enum import StrEnum
from typing import Any

COMPLEXITY = {"low": (3, 2), "moderate": (5, 3), "high": (7, 4), "critical": (10, 5)}

# The lowest and highest value of each number, whether it comes from a form or a file.
RANGES = {
    "options_per_step": (1, 10),
    "kept_per_level": (1, 5),
    "park_under": (0, 100),
    "runs": (1, 5),
    "repeats": (1, 5),
    "depth": (1, 5),
    "most_expansions": (1, 1000),
    "stop_at": (0, 100),
    "rounds": (0, 10),
    "refine_until": (0, 100),
}

COMBINE_ABOVE = Decimal("0.6")


class SearchMethod(StrEnum):
    TREE = "tree"
    GRAPH = "graph"
    SINGLE = "single"
    # These two propose nothing. One fills in missing scores, and one does only what people ask.
    FILL_IN = "fill"
    ON_REQUEST = "request"


EXPLORING = (SearchMethod.TREE, SearchMethod.GRAPH, SearchMethod.SINGLE)


class Algorithm(StrEnum):
    BEAM = "beam_search"
    BREADTH_FIRST = "breadth_first_search"
    DEPTH_FIRST = "depth_first_search"
    BEST_FIRST = "best_first"
    A_STAR = "a_star"


class ScoringMethod(StrEnum):
    INDEPENDENT = "independent_evaluation"
    COMPARATIVE = "comparative_voting"
    HYBRID = "hybrid"


@dataclass(frozen=True)
class SearchSettings:
    method: SearchMethod = SearchMethod.TREE
    # The Tree of Thoughts paper calls these two k and b. In a graph, they are the paths and the
    # most pairs to combine.
    options_per_step: int = 3
    kept_per_level: int = 2
    park_under: float = 30
    # Independent attempts, whose winners are then compared.
    runs: int = 1
    # How often each finalist is scored, and whether the admin's other models score it too.
    repeats: int = 1
    uses_judges: bool = False

    # A tree's own.
    algorithm: Algorithm = Algorithm.BEAM
    scoring: ScoringMethod = ScoringMethod.INDEPENDENT
    depth: int = 1
    backtracks: bool = True
    most_expansions: int = 100
    stop_at: float = 80
    # Otherwise only an option of the last level can end the search by its score.
    stops_early: bool = False

    # A graph's own.
    rounds: int = 1
    refine_until: float = 85

    @classmethod
    def from_json(cls, fields: dict[str, Any]) -> "SearchSettings":
        kinds = {"method": SearchMethod, "algorithm": Algorithm, "scoring": ScoringMethod}
        return cls(**{**fields, **{name: kind(fields[name]) for name, kind in kinds.items()}})

    @property
    def explores(self) -> bool:
        return self.method in EXPLORING

    @property
    def has_votes(self) -> bool:
        return self.method == SearchMethod.TREE and self.scoring != ScoringMethod.INDEPENDENT

    @property
    def scores_everything(self) -> bool:
        """Under comparative voting, only the finalists are scored."""
        return not (self.has_votes and self.scoring == ScoringMethod.COMPARATIVE)

    @property
    def looks_ahead(self) -> bool:
        return self.method == SearchMethod.TREE and self.algorithm == Algorithm.A_STAR

    @property
    def width(self) -> int:
        return 1 if self.method == SearchMethod.SINGLE else self.options_per_step

    @property
    def complexity(self) -> str:
        fitting = (name for name, (k, _) in COMPLEXITY.items() if self.options_per_step <= k)
        return next(fitting, "critical")

    def parking_as(self, earlier: dict[str, Any] | None) -> "SearchSettings":
        """With the threshold of a decision's last search, if it has had one."""
        return replace(self, park_under=(earlier or {}).get("park_under", self.park_under))

    def at_complexity(self, complexity: str) -> "SearchSettings":
        options_per_step, kept_per_level = COMPLEXITY[complexity]
        return replace(self, options_per_step=options_per_step, kept_per_level=kept_per_level)


PRESETS = {
    "quick": SearchSettings(depth=1, rounds=1).at_complexity("low"),
    "standard": SearchSettings(depth=2, rounds=3).at_complexity("moderate"),
    "deep": SearchSettings(depth=3, rounds=5).at_complexity("high"),
}
FILL_IN = SearchSettings(method=SearchMethod.FILL_IN)
ON_REQUEST = SearchSettings(method=SearchMethod.ON_REQUEST)
