"""How several people's scores become a cell's."""

from decimal import Decimal
from importlib import import_module

import pytest
from django.apps import apps

from branchwise.accounts.models import Role
from decisions.approval import outcomes
from decisions.domain.ballots import BallotKind
from decisions.domain.meetings import BY_KEY, MeetingOutcome
from decisions.exchange.trees import importer, reader
from decisions.models import Score
from decisions.options import comments
from decisions.review import meetings
from tests.support.api_calls import Script
from tests.support.approvals import gates_page
from tests.support.cast import browser_of, room


@pytest.fixture
def three(cast):
    return [cast.admin, cast.member, cast.person("Nia", Role.MEMBER)]


@pytest.fixture
def decision(cast, three):
    return cast.decision({"Kafka": 8, "SQS": 7})


def hold_round(cast, decision, voters, value, **terms):
    cast.open_round(decision, kind=BallotKind.SCORE, **terms)
    row = {each.pk: Decimal(value) for each in decision.criteria.all()}
    for voter in voters:
        cast.vote(decision, voter, scores={1: row})
    cast.close_round(decision)


def kafka(decision):
    return room(decision).ranking.by_number[1]


def page(cast, decision, path):
    return browser_of(cast.admin).get(f"/decisions/{decision.pk}/{path}").text


def upgrade():
    import_module("decisions.migrations.0003_recount_open_decisions").recount(apps, None)


def test_an_anonymous_round_replaces_the_scores_from_before_it(cast, decision, three):
    hold_round(cast, decision, three, 2, is_anonymous=True)
    assert kafka(decision).total == 20
    assert "Replaced by later scores" in page(cast, decision, "compare/1/")


def test_each_who_scores_again_takes_one_place_of_an_anonymous_round(cast, decision, three):
    hold_round(cast, decision, three, 2, is_anonymous=True)
    values = []
    for person in three:
        cast.score(decision, 1, 9, by=person)
        values.append(kafka(decision).cells[0].values)
    assert values == [[2, 2, 9], [2, 9, 9], [9, 9, 9]]


def test_a_replaced_score_can_be_given_again(cast, decision, three):
    hold_round(cast, decision, three, 2, is_anonymous=True)
    key = f"score_{decision.criteria.first().pk}"
    url = f"/decisions/{decision.pk}/options/1/scores/"
    browser_of(cast.admin).post(url, {key: "8", f"{key}_reason": ""})
    assert kafka(decision).cells[0].values == [2, 2, 8]


def test_one_anonymous_score_does_not_replace_three_peoples(cast, decision, three):
    for person in three:
        cast.score(decision, 1, 8, by=person)
    hold_round(cast, decision, three[:1], 2, is_anonymous=True, quorum=1)
    assert kafka(decision).total == 80


@pytest.mark.parametrize("is_anonymous", [False, True])
def test_a_round_with_no_quorum_leaves_the_matrix_alone(cast, decision, three, is_anonymous):
    hold_round(cast, decision, three[:1], 2, is_anonymous=is_anonymous)
    assert kafka(decision).total == 80


@pytest.mark.parametrize("is_from_first_release", [False, True])
def test_a_tree_file_keeps_the_size_of_an_anonymous_round(
    cast, decision, three, is_from_first_release
):
    hold_round(cast, decision, three, 2, is_anonymous=True)
    if is_from_first_release:
        Score.objects.update(voters=0)
    tree = browser_of(cast.admin).get(f"/decisions/{decision.pk}/tree.json").json()
    imported = reader.read(tree)
    copy = importer.store(actor=cast.admin, team_id=cast.team.pk, imported=imported, name="a")
    assert kafka(copy).cells[0].values == [2, 2, 2]


def test_an_upgrade_takes_a_stored_anonymous_round_for_its_voters(cast, decision, three):
    hold_round(cast, decision, three, 2, is_anonymous=True)
    Score.objects.update(voters=0)
    assert kafka(decision).total == 50
    upgrade()
    assert kafka(decision).total == 20


def test_an_upgrade_takes_out_only_the_scores_of_a_round_with_no_quorum(cast, decision, three):
    hold_round(cast, decision, three[:1], 2, quorum=1)
    decision.ballots.update(quorum=2)
    cast.score(decision, 1, 6, by=cast.member)
    upgrade()
    assert kafka(decision).cells[0].values == [8, 6]


def test_the_reason_for_an_outlying_score_does_not_back_the_median(cast, decision, three):
    cast.score(decision, 1, 8, by=three[1])
    cast.score(decision, 1, 3, by=three[2], reason="Hard to run")
    ranked_option = kafka(decision)
    assert (
        ranked_option.cells[0].value,
        ranked_option.cells[0].reason,
        ranked_option.coverage,
    ) == (8, "", 0)


def test_a_median_between_two_scores_shows_both_reasons(cast, decision):
    cast.score(decision, 1, 8, reason="We know it")
    cast.score(decision, 1, 3, by=cast.member, reason="Hard to run")
    assert kafka(decision).cells[0].reason == "Max gave 3: Hard to run. Ada gave 8: We know it."


def test_an_anonymous_median_is_no_evidence(cast, decision, three):
    hold_round(cast, decision, three, 2, is_anonymous=True)
    assert kafka(decision).coverage == 0


def test_the_adr_credits_each_reason_to_whoever_gave_it(cast, decision):
    cast.score(decision, 1, 7, by=cast.member, reason="Hard to run")
    written = page(cast, decision, "adr.md?layout=full")
    assert "7.5 (Ada, Max, from 7 to 8). Max gave 7: Hard to run." in written


@pytest.mark.parametrize("step", ["vote", "reveal", "outcome"])
def test_a_second_meeting_does_not_show_the_first_ones_round(cast, decision, three, step):
    about = {"actor": cast.admin, "decision_id": decision.pk}
    meetings.start(step=BY_KEY[step], **about)
    cast.hold_vote(decision, dict.fromkeys(three, 1))
    cast.close_round(decision)
    assert "comes first" in page(cast, decision, "meeting/")
    outcomes.conclude(outcome=MeetingOutcome.REWORK, note="Price it.", **about)

    meetings.start(step=BY_KEY[step], **about)
    for path in ("meeting/", "meeting/projector/"):
        assert "Round 1" not in page(cast, decision, path)


def test_the_decider_sees_an_open_concern_before_proposing(cast, decision):
    concern = {"number": 1, "text": "Nobody is on call for it", "is_concern": True}
    comments.add_comment(actor=cast.member, decision_id=decision.pk, **concern)
    meetings.start(actor=cast.admin, decision_id=decision.pk, step=BY_KEY["outcome"])
    for text in (gates_page(cast.admin, decision), page(cast, decision, "meeting/")):
        assert "Max has an open concern about Kafka" in text and concern["text"] in text


def test_a_voter_who_scores_as_their_agent_did_is_not_credited_with_its_reason(
    cast, decision, three
):
    given = [{"criterion_id": decision.criteria.first().pk, "value": 3, "reason": "A guess"}]
    Script(cast.member).send(f"/decisions/{decision.pk}/options/1/assessment", scores=given)
    hold_round(cast, decision, three, 3)
    assert list(Score.objects.filter(reason="A guess").values_list("origin", flat=True)) == [
        "agent"
    ]
