"""How likely a model found each answer that it could have given, from its tokens' probabilities."""

import math
from collections.abc import Sequence
from itertools import takewhile
from typing import Any

# The most alternatives to a token that servers will list.
MOST_TOKENS = 20


def answer_probabilities(
    choices: Sequence[str], chosen: str, tokens: Sequence[Any]
) -> dict[str, float]:
    """`chosen` is the reply's last value. Where the tokens tell nothing, it has all the odds."""
    shared = len(list(takewhile(lambda each: len(set(each)) == 1, zip(*choices, strict=False))))
    text = "".join(each["token"] for each in tokens)
    fork = text.rfind(chosen) + shared
    odds, start = dict.fromkeys(choices, 0.0), 0
    for token in tokens if chosen in text else ():
        if start + len(token["token"]) > fork:
            for rival in token["top_logprobs"]:
                if choice := _begun(rival["token"], text[start:fork], choices, shared):
                    odds[choice] += math.exp(rival["logprob"])
            break
        start += len(token["token"])
    if not odds[chosen]:
        return {each: float(each == chosen) for each in choices}
    return {each: round(value / sum(odds.values()), 4) for each, value in odds.items()}


def _begun(token: str, lead: str, choices: Sequence[str], shared: int) -> str | None:
    """The only choice that the token could be the start of, in either case."""
    said = token.removeprefix(lead).casefold()
    fitting = [each for each in choices if said and each[shared:].casefold().startswith(said)]
    return fitting[0] if len(fitting) == 1 else None
