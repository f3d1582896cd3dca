import json
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from decisions.domain import sensitivity
from decisions.domain.graph import Origin, Score
from decisions.domain.scales import Scale
from decisions.domain.sensitivity import Sensitivity
from tests.support.cast import browser_of, room
from tests.support.graphs import from_reference, option, ranked

CASES = ["api-style", "close-call", "close-call-plus-dominated", "exactly-65", "must-have"]


@pytest.mark.parametrize("case", CASES)
def test_the_reference_matrices_flip_where_expected(reference, case):
    expected = json.loads((reference / "matrices/expected.json").read_text())[case]["flips"]
    found = sensitivity.flips(from_reference(reference, case))
    assert [(round(float(each.share), 6), each.winner.node.name) for each in found] == [
        (each["weight"], each["winner"]) for each in expected
    ]


def test_under_any_weights_the_close_calls_runner_up_is_first_as_often_as_expected(reference):
    found = sensitivity.simulate(from_reference(reference, "close-call").contenders, draws=20_000)
    assert (found[1].ranked_option.node.name, found[1].anywhere) == (
        "C",
        pytest.approx(0.612, abs=0.01),
    )


rows = st.lists(st.integers(0, 10), min_size=3, max_size=3)


@given(st.lists(st.integers(1, 9), min_size=3, max_size=3), rows, rows)
def test_at_a_flips_weight_the_two_totals_are_equal(weights, one, other):
    for flip in sensitivity.flips(ranked(option("A", *one), option("B", *other), weights=weights)):
        column, rest = flip.criterion.id, sum(weights) - weights[flip.criterion.id]
        moved = [each * (1 - flip.share).numerator for each in weights]
        moved[column] = rest * flip.share.numerator
        assert len(ranked(option("A", *one), option("B", *other), weights=moved).front) == 2


@pytest.mark.parametrize(("second", "is_close"), [((7, 8), True), ((3, 4), False)])
def test_a_narrow_lead_is_too_close_to_call(second, is_close):
    found = Sensitivity(ranked(option("A", 8, 7), option("B", *second), weights=(51, 49)))
    assert (found.is_too_close, found.on_odds.startswith("Too close")) == (is_close, is_close)
    assert len(found.on_dominance) == (not is_close)


def test_what_would_change_our_mind_is_the_unconfirmed_cell_nearest_to_tipping_it():
    confirmed = (Score(0, Decimal(8), origin=Origin.PERSON),)
    options = [option("A", 8, 7, scores=confirmed), option("B", 7, 8)]
    assert Sensitivity(ranked(*options, weights=(3, 1))).on_lever == (
        "Check “B” on C0. No person has scored it, and at 7.66 in place of 7 the lead is gone."
    )
    options.append(option("C", 9, None))
    assert Sensitivity(ranked(*options, weights=(3, 1))).on_lever.startswith("Score “C” on C1.")


@pytest.mark.parametrize("scores", [{}, {"A": None}, {"A": 0, "B": 0}, {"A": 7, "B": None}])
def test_the_page_opens_whatever_is_still_missing(cast, scores):
    url = f"{cast.decision(scores).get_absolute_url()}matrix/analysis/"
    assert ("What would change our mind?" in browser_of(cast.viewer).get(url).text) == bool(scores)


def test_proposed_weights_count_only_once_adopted_and_only_for_the_same_criteria(cast):
    decision = cast.decision({"A": 7})
    url, member = decision.get_absolute_url(), browser_of(cast.member)
    weights = {f"weight_{each.pk}": 10 for each in decision.criteria.all()}
    member.post(f"{url}weights/", weights)
    browser_of(cast.admin).post(f"{url}weights/", weights)
    assert {each.weight for each in room(decision).graph.criteria} != {10}

    first, second = decision.reweightings.all()
    member.post(f"{url}weights/{first.pk}/adopt/")
    assert {each.weight for each in room(decision).graph.criteria} == {10}

    decision.criteria.create(name="Late", weight=5)
    assert "criteria have changed" in member.post(f"{url}weights/{second.pk}/adopt/").text


def test_weights_that_are_used_count_at_once_unless_all_are_zero(cast):
    decision = cast.decision({"A": 7})
    url, member = f"{decision.get_absolute_url()}weights/", browser_of(cast.member)
    fields = [f"weight_{each.pk}" for each in decision.criteria.all()]

    def use(weight):
        now = {"use": "now", "version": decision.criteria_version}
        return member.post(url, dict.fromkeys(fields, weight) | now)

    use(10)
    assert "above zero" in use(0).text
    assert {each.weight for each in room(decision).graph.criteria} == {10}
    assert not decision.reweightings.exists()


def test_weights_replace_a_colleagues_newer_ones_only_after_showing_them(cast):
    decision = cast.decision({"A": 7})
    url = f"{decision.get_absolute_url()}weights/"
    fields = [f"weight_{each.pk}" for each in decision.criteria.all()]
    seen = {"use": "now", "version": decision.criteria_version}
    browser_of(cast.admin).post(url, dict.fromkeys(fields, 11) | seen)

    member, mine = browser_of(cast.member), dict.fromkeys(fields, 12) | seen
    reply = member.post(url, mine, headers={"HX-Request": "true"})
    assert reply.status_code == 409
    assert f"{decision.criteria.first().name} 11" in reply.text
    assert {each.weight for each in room(decision).graph.criteria} == {11}

    member.post(url, mine | {"version": reply.context["refusal"].version})
    assert {each.weight for each in room(decision).graph.criteria} == {12}


@pytest.mark.parametrize(
    ("scale", "typed", "value", "reason"),
    [
        (Scale.TEN, "7,5 We ran it", 7.5, "We ran it"),
        (Scale.TEN, "10", 10, "Before"),
        (Scale.FIVE, "4", 8, "Before"),
        (Scale.THREE, "H", 9, "Before"),
        (Scale.TEN, "11", 3, "Before"),
        (Scale.FIVE, "7", 3, "Before"),
        (Scale.TEN, "", None, ""),
    ],
)
def test_a_cell_takes_a_score_on_its_own_scale(cast, scale, typed, value, reason):
    decision = cast.decision({"A": None})
    cast.score(decision, 1, 3, reason="Before")
    decision.criteria.update(scale=scale)
    url = f"{decision.get_absolute_url()}options/1/scores/{decision.criteria.first().pk}/"
    reply = browser_of(cast.admin).post(url, {"entry": typed})
    cell = room(decision).ranking.by_number[1].cells[0]
    assert (cell.value, cell.reason, reply.status_code == 422) == (value, reason, value == 3)


def test_only_the_charted_options_are_compared_in_pairs():
    ranking = ranked(*(option(f"Option {number}", number / 4) for number in range(40)))
    assert len(Sensitivity(ranking).on_dominance) == sensitivity.MOST_OPTIONS - 1
