import json
from decimal import Decimal
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from decisions.domain.formatting import figure
from decisions.domain.graph import Check, CheckResult, MustHave, Origin, Score
from tests.support.graphs import from_reference, names, option, ranked

EU = [MustHave(1, "EU only")]


def checks(*results):
    return tuple(Check(1, result, origin=origin) for origin, result in results)


@pytest.mark.parametrize(
    "case", ["api-style", "close-call", "close-call-plus-dominated", "exactly-65", "must-have"]
)
def test_the_reference_matrices_rank_as_expected(reference, case):
    expected = json.loads((reference / "matrices/expected.json").read_text())[case]
    ranking = from_reference(reference, case)

    assert ranking.winner.node.name == expected["winner"]
    assert [
        {"name": each.node.name, "total": each.total, "eligible": each.is_eligible}
        for each in ranking.ranked_options
    ] == expected["options"]


def test_totals_are_exact_and_never_shown_rounded_up():
    total = ranked(option("A", 7, 7, 6), weights=(1, 1, 1)).by_number[1].total
    assert total == Fraction(200, 3)
    assert [figure(total), figure(Decimal("64.999")), figure(Decimal(100))] == [
        "66.66",
        "64.99",
        "100",
    ]


def test_an_unknown_score_gives_a_range_and_holds_back_the_winner():
    ranking = ranked(option("A", 7, 7), option("B", 8, None), weights=(1, 1))
    assert (ranking.by_number[2].total, ranking.by_number[2].shown_total) == (None, "40–90")
    assert (ranking.leader.node.name, ranking.winner) == ("A", None)


def test_a_tie_has_no_winner():
    assert ranked(option("A", 7), option("B", 7)).winner is None


def test_the_median_of_peoples_scores_overrides_the_estimate():
    people = tuple(Score(0, Decimal(value), origin=Origin.PERSON) for value in (2, 3, 10))
    (cell,) = ranked(option("A", 9, scores=people)).by_number[1].cells
    assert (cell.value, [score.value for score in cell.overridden]) == (3, [9])


def test_a_failing_option_cannot_win_but_an_unchecked_one_can():
    failing = option("A", 10, checks=checks((Origin.MODEL, CheckResult.FAIL)))
    ranking = ranked(failing, option("B", 5), must_haves=EU)
    assert names(ranking.finalists) == ["B", "A"]
    assert ranking.winner.unknowns


def test_a_persons_answer_beats_a_later_estimate():
    said = checks((Origin.PERSON, CheckResult.PASS), (Origin.MODEL, CheckResult.FAIL))
    assert ranked(option("A", 5, checks=said), must_haves=EU).by_number[1].is_eligible


def test_the_shortlist_is_the_best_of_each_branch_with_what_people_chose():
    ranking = ranked(
        option("A", 5),
        option("A best", 9, parent=1),
        option("A other", 8, parent=1),
        option("A pinned", 2, parent=1, is_pinned=True),
        option("B", 7, is_shortlisted=False),
        option("B next", 6, parent=5),
    )
    assert names(ranking.finalists) == ["A best", "B next", "A pinned"]


def test_parking_takes_a_whole_branch_out_except_what_is_pinned():
    ranking = ranked(
        option("A", 5, parked_reason="No"),
        option("A child", 9, parent=1),
        option("A pinned", 4, parent=1, is_pinned=True),
    )
    assert names(ranking.finalists) == ["A pinned"]


@given(st.lists(st.tuples(st.integers(1, 99), st.integers(0, 10), st.booleans()), min_size=1))
def test_a_range_holds_the_total_whatever_the_unknown_scores_are(cells):
    weights = [weight for weight, _, _ in cells]
    whole = option("A", *(value for _, value, _ in cells))
    partial = option("B", *(value if is_known else None for _, value, is_known in cells))
    ranking = ranked(whole, partial, weights=weights)
    assert (
        0
        <= ranking.by_number[2].low
        <= ranking.by_number[1].total
        <= ranking.by_number[2].high
        <= 100
    )
