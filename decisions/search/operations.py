"""The vocabulary of a search. Each operation is one model call."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any


class Op(StrEnum):
    PROPOSE = "propose"
    ASSESS = "assess"
    # A small model's first impression of an option, on which its scores lean.
    SIZE_UP = "size_up"
    VOTE = "vote"
    RUN_OFF = "run_off"
    LOOK_AHEAD = "look_ahead"
    DESCRIBE = "describe"
    SYNERGY = "synergy"
    COMBINE = "combine"
    CRITIQUE = "critique"
    REFINE = "refine"
    AGGREGATE = "aggregate"
    VERIFY = "verify"


class Stop(StrEnum):
    SCORE = "An option reached the score at which to stop."
    DEPTH = "It explored every level it was asked to."
    EXHAUSTED = "No option was left to build on."
    DEAD_END = "It came to a dead end, and backtracking is off."
    ITERATIONS = "It reached its limit of expansions."
    SETTLED = "No open option promises more than the best finished one."
    ANSWERED = "It gave one answer, as asked."
    NOTHING_NEW = "It added no answer to those that were already there."
    ALL_DROPPED = "No proposal of the model's was usable. See what was dropped, or explore again."
    THRESHOLD = "Refining reached the score at which to stop."
    ROUNDS = "It used every round of refining."
    CONVERGED = "Refining brought diminishing returns."
    UNVERIFIED = "No option passed verification against the brief."
    FILLED = "Every option has its scores."
    DONE = "It did what was asked."


class Strategy(StrEnum):
    """How two options are combined."""

    BEST_OF_BOTH = "best of both"
    LAYERED = "layered"
    PARALLEL = "parallel"


@dataclass(frozen=True)
class Backtrack:
    left: int
    reason: str


@dataclass(frozen=True)
class Operation:
    op: Op
    # Its subjects. A refinement's are the option, and then its critiques.
    nodes: tuple[int, ...]
    # Which of several runs it belongs to, or which repeat of a score it is.
    sample: int = 0
    judge: str = ""
    # Tells apart the rounds of an expansion, and the rotations of a vote.
    turn: int = 0
    count: int = 0
    strategy: str = ""
    criteria: tuple[int, ...] = ()
    must_haves: tuple[int, ...] = ()
    # Set when the search comes here by giving up on another node.
    backtrack: Backtrack | None = None

    @classmethod
    def from_json(cls, fields: dict[str, Any]) -> "Operation":
        lists = {name: tuple(fields[name]) for name in ("nodes", "criteria", "must_haves")}
        backtrack = Backtrack(**fields["backtrack"]) if fields["backtrack"] else None
        return cls(**{**fields, **lists, "op": Op(fields["op"]), "backtrack": backtrack})


@dataclass(frozen=True)
class NextMove:
    """With no operation and no reason to stop, the search waits for judgements."""

    operations: Sequence[Operation] = ()
    stop: Stop | None = None


@dataclass(frozen=True)
class Abilities:
    """What planning must know of the model."""

    # It gets one short question at a time.
    is_small: bool = False
    judges: tuple[str, ...] = ()
    # Otherwise must-haves are left to the catalogue and to people.
    checks_must_haves: bool = True
