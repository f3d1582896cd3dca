import pytest

from decisions.domain import duplicates, normalisation, synthesis
from decisions.domain.graph import Normalisation
from tests.support.graphs import from_reference, option, ranked


def test_it_names_the_path_the_trade_offs_and_why_each_other_lost():
    ranking = ranked(
        option("A", 7, 7),
        option("A tuned", 10, 6, parent=1),
        option("B", 5, 9),
        option("C", 9, 9, parked_reason="No budget"),
        option("D", 2, None),
        weights=(1, 1),
    )
    said = synthesis.synthesise(ranking, ranking.winner)
    assert [node.name for node in said.path] == ["A", "A tuned"]
    assert "leads “B” by 10 points, most of all on C0 (10 against 5)" in said.rationale
    (trade_off,) = said.trade_offs
    assert all(word in trade_off for word in ("C1", "6", "9", "“B”"))
    losses = synthesis.losses(ranking, ranking.winner)
    assert {loss.ranked_option.node.name: loss.reason for loss in losses} == {
        "B": "It seems weaker on C0. (the model’s view)",
        "A": "The chosen option builds on it.",
        "C": "No budget.",
        "D": "It seems weaker on C0. (the model’s view)",
    }


def test_a_dominated_option_can_flip_min_max_but_never_the_fixed_scale(reference):
    leaders = []
    for case in ("close-call", "close-call-plus-dominated"):
        ranking = from_reference(reference, case)
        relative = normalisation.normalised_ranking(ranking, Normalisation.MIN_MAX)[0].ranked_option
        leaders.append((ranking.winner.node.name, relative.node.name))
    assert leaders[0][0] == leaders[1][0]
    assert leaders[0][1] != leaders[1][1]


@pytest.mark.parametrize(
    ("method", "values"), [(Normalisation.MIN_MAX, [75, 25]), (Normalisation.Z_SCORE, [0.5, -0.5])]
)
def test_a_criterion_on_which_all_agree_separates_none(method, values):
    ranking = ranked(option("A", 8, 5), option("B", 2, 5), weights=(1, 1))
    assert [place.value for place in normalisation.normalised_ranking(ranking, method)] == values


def test_options_of_one_family_are_flagged_as_alike():
    graph = ranked(
        option("Kafka", family="Event log"),
        option("SQS", family="Managed queue"),
        option("Redpanda", family="event log"),
    ).graph
    (alike,) = duplicates.lookalikes(graph)
    assert [node.name for node in alike] == ["Kafka", "Redpanda"]
