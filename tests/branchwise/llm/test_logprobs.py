from math import log

import pytest

from branchwise.llm import logprobs


def token(text, **rivals):
    listed = [{"token": name.replace("_", " "), "logprob": log(p)} for name, p in rivals.items()]
    return {"token": text, "top_logprobs": listed}


def test_the_odds_are_read_where_the_last_value_starts():
    tokens = [token('{"reason": "'), token("good", good=1), token('", "rating": "')]
    tokens += [token("good", good=0.3, Good=0.1, po=0.3, fair=0.1, great=0.2), token('"}')]
    found = logprobs.answer_probabilities(["good", "fair", "poor"], "good", tokens)
    assert found == pytest.approx({"good": 0.5, "fair": 0.125, "poor": 0.375})


def test_choices_that_start_alike_are_read_where_they_part():
    tokens = [token('{"a": "'), token("It"), token(" is"), token(" wise", _wise=0.6, _fool=0.2)]
    found = logprobs.answer_probabilities(["It is wise", "It is foolish"], "It is wise", tokens)
    assert found == {"It is wise": 0.75, "It is foolish": 0.25}


@pytest.mark.parametrize("tokens", [[], [token("no", maybe=0.9)]])
def test_where_the_tokens_tell_nothing_the_answer_has_all_the_odds(tokens):
    assert logprobs.answer_probabilities(["yes", "no"], "no", tokens) == {"yes": 0, "no": 1}
