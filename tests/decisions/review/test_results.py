from dataclasses import replace
from decimal import Decimal
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as some

from branchwise.accounts.models import Role
from decisions.domain.ballots import (
    BallotCriterion,
    BallotKind,
    BallotOption,
    CastVote,
    Position,
    Tally,
    VoteAnswer,
    deciding,
    pairwise_counts,
    schulze_tiers,
)
from decisions.domain.graph import Origin
from decisions.domain.results import RoundResult
from decisions.models import Score
from tests.support.cast import room

ABSTAINS = VoteAnswer(position=Position.ABSTAIN)


def tally(kind, *answers, names="ABC", quorum=1, round=1):
    options = tuple(BallotOption(number, name) for number, name in enumerate(names, 1))
    casts = tuple(CastVote(answer, f"Voter {place}") for place, answer in enumerate(answers))
    return Tally(round, kind, options, 50, quorum, len(casts), casts)


def ranked(order):
    return VoteAnswer(
        places={"ABCDE".index(name) + 1: place for place, name in enumerate(order, 1)}
    )


def test_schulze_gives_the_order_of_his_own_example():
    """The 45 voters of the example in Schulze's paper of 2011, as Wikipedia gives it."""
    groups = {"ACBED": 5, "ADECB": 5, "BEDAC": 8, "CABED": 3}
    groups |= {"CAEBD": 7, "CBADE": 2, "DCEBA": 7, "EBADC": 8}
    answers = [ranked(order) for order, count in groups.items() for _ in range(count)]
    lines = RoundResult(tally(BallotKind.RANK, *answers, names="ABCDE")).lines
    assert [line.label for line in lines] == list("EACBD")


@given(some.lists(some.dictionaries(some.integers(1, 5), some.integers(1, 5)), max_size=9))
def test_an_option_that_beats_every_other_wins_and_each_has_one_place(ballots):
    options = [1, 2, 3, 4, 5]
    won = pairwise_counts(options, ballots)
    tiers = schulze_tiers(options, won)
    assert sorted(each for tier in tiers for each in tier) == options
    for one in options:
        if all(won[one, other] > won[other, one] for other in options if other != one):
            assert tiers[0] == [one]


def test_a_cycle_of_equal_strength_is_a_tie():
    result = RoundResult(tally(BallotKind.RANK, ranked("ABC"), ranked("BCA"), ranked("CAB")))
    assert result.sentence == "“A” and “B” and “C” tie."


def test_an_abstention_counts_towards_the_quorum_and_not_the_base():
    counted = tally(
        BallotKind.PICK, VoteAnswer(1), VoteAnswer(2), VoteAnswer(1), ABSTAINS, quorum=4
    )
    assert (counted.has_quorum, counted.support(1)) == (True, Fraction(2, 3))
    assert [each.voter for each in counted.dissent(1)] == ["Voter 1"]


def test_without_a_quorum_support_is_unknown_and_an_earlier_round_stands():
    thin, full = (
        tally(BallotKind.PICK, VoteAnswer(2), quorum=2, round=2),
        tally(BallotKind.PICK, VoteAnswer(1)),
    )
    assert thin.support(2) is None
    assert deciding([thin, full], 1) is full


@pytest.mark.parametrize(
    ("positions", "sentence"),
    [
        (["agree", "commit", "abstain"], "It has the team's consent."),
        (["agree", "agree", "block"], "It is blocked."),
        (["commit"], "Nobody agreed to it."),
        (["abstain"], "Everyone who voted abstained."),
        ([], "Nobody voted."),
    ],
)
def test_consent_needs_an_agreement_and_no_block(positions, sentence):
    answers = [VoteAnswer(position=Position(each)) for each in positions]
    assert RoundResult(tally(BallotKind.CONSENT, *answers, names="A")).sentence == sentence


def test_a_block_is_the_result_even_without_a_quorum():
    thin = tally(BallotKind.CONSENT, VoteAnswer(position=Position.BLOCK), names="A", quorum=2)
    assert RoundResult(thin).sentence == "It is blocked."


UNTOLD = "Too many cells are empty to tell which comes first."


@pytest.mark.parametrize(("row", "said"), [({1: 5, 2: 5}, "“A” and “B” tie."), ({1: 5}, UNTOLD)])
def test_a_tie_of_scores_says_whether_empty_cells_could_break_it(row, said):
    columns = tuple(BallotCriterion(each, "", Decimal(1)) for each in (1, 2))
    scored = tally(BallotKind.SCORE, VoteAnswer(scores={1: row, 2: row}), names="AB")
    assert RoundResult(replace(scored, criteria=columns)).sentence == said


def score_round(cast, **terms):
    """Three people score A at 2, 4 and 9 on the first criterion, which a model put at 10."""
    voters = [cast.admin, cast.member, cast.person("Nia", Role.MEMBER)]
    decision = cast.decision({"A": None, "B": None})
    first, second = decision.criteria.all()[:2]
    for criterion in (first, second):
        node = decision.nodes.get(number=1)
        Score.objects.create(
            node=node, criterion=criterion, value=10, node_version=1, origin="model"
        )
    cast.open_round(decision, kind=BallotKind.SCORE, **terms)
    for voter, value in zip(voters, (2, 4, 9), strict=True):
        cast.vote(decision, voter, scores={1: {first.pk: Decimal(value), second.pk: Decimal(5)}})
    assert room(decision).ranking.by_number[1].cells[0].origin == Origin.MODEL
    return cast.close_round(decision), room(decision)


@pytest.mark.parametrize(
    ("is_anonymous", "by"), [(False, ["Ada", "Max", "Nia"]), (True, ["The anonymous vote"])]
)
def test_a_round_of_scoring_joins_the_matrix_and_reveals_the_disputes(cast, is_anonymous, by):
    result, after = score_round(cast, is_anonymous=is_anonymous)

    cell = after.ranking.by_number[1].cells[0]
    assert (cell.value, [each.by for each in cell.counted]) == (4, by)
    assert result.sentence == UNTOLD
    assert [each.sentence for each in after.disputes] == [
        "People's scores run from 2 to 9.",
        "People say 5, and the model said 10.",
    ]


def test_a_cell_is_disputed_although_its_scores_took_the_option_off_the_shortlist(cast):
    decision = cast.decision({"A": 7, "B": 6})
    variant = cast.add(decision, "A, hosted", parent=1)
    cast.score(decision, variant, 7.5)
    decision.nodes.update(is_shortlisted=None)
    criterion = decision.criteria.first()
    cast.open_round(decision, kind=BallotKind.SCORE)
    for voter, value in {cast.admin: 1, cast.member: 7}.items():
        cast.vote(decision, voter, scores={variant: {criterion.pk: Decimal(value)}})
    cast.close_round(decision)

    after = room(decision)
    assert [each.node.name for each in after.ranking.contenders] == ["A", "B"]
    assert [each.sentence for each in after.disputes] == ["People's scores run from 1 to 7."]
