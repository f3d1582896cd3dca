"""The Schulze method. An option that beats every other head to head always wins it."""

from collections.abc import Mapping, Sequence
from itertools import permutations
from math import inf

Duels = dict[tuple[int, int], int]


def duels(options: Sequence[int], ballots: Sequence[Mapping[int, int]]) -> Duels:
    """For each pair, how many ballots place the first above the second."""
    return {
        (one, other): sum(places.get(one, inf) < places.get(other, inf) for places in ballots)
        for one, other in permutations(options, 2)
    }


def tiers(options: Sequence[int], won: Duels) -> list[list[int]]:
    """Best first. The options of one tier tie."""
    path = {(a, b): votes if votes > won[b, a] else 0 for (a, b), votes in won.items()}
    for via, a, b in permutations(options, 3):
        path[a, b] = max(path[a, b], min(path[a, via], path[via, b]))
    order, left = [], list(options)
    while left:
        unbeaten = [a for a in left if all(path[a, b] >= path[b, a] for b in left if b != a)]
        order.append(unbeaten)
        left = [each for each in left if each not in unbeaten]
    return order
