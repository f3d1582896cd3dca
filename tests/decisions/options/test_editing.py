from decimal import Decimal

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from branchwise.accounts import audit
from decisions import example
from decisions.models import DecisionType
from decisions.options.criteria import starting_criteria
from tests.support.cast import browser_of, room


def post(user, decision, path, **fields):
    return browser_of(user).post(f"{decision.get_absolute_url()}{path}/", fields)


@pytest.mark.parametrize("decision_type", DecisionType.values)
def test_each_decision_type_starts_with_its_own_weighted_criteria(cast, decision_type):
    browser_of(cast.member).post(
        f"/teams/{cast.team.pk}/new/", {"question": "Which?", "decision_type": decision_type}
    )
    criteria = cast.team.decisions.get().criteria.values("name", "weight", "description")
    assert list(criteria) == starting_criteria(decision_type)
    assert sum(each["weight"] for each in criteria) == 100


@pytest.mark.parametrize(("scores", "first"), [({}, "Integrity"), ({"A": 5}, "Fit")])
def test_a_new_type_brings_its_criteria_only_while_the_old_ones_are_unused(cast, scores, first):
    decision = cast.decision(scores)
    fields = {"decision_type": "data_model", "untouched": "complexity decider rule acceptable_from"}
    post(cast.member, decision, "document/settings", **fields)
    assert room(decision).graph.criteria[0].name == first


def test_a_conflicting_edit_shows_the_other_text_and_loses_neither(cast):
    decision = cast.decision({"Kafka": None})
    post(cast.admin, decision, "options/1/edit", name="Kafka", description="Theirs", version=1)

    conflict = post(
        cast.member, decision, "options/1/edit", name="Kafka", description="Mine", version=1
    )
    assert (conflict.status_code, "Theirs" in conflict.text) == (409, True)

    post(cast.member, decision, "options/1/edit", name="Kafka", description="Mine", version=2)
    assert room(decision).graph.nodes[1].description == "Mine"
    assert "Theirs" in audit.history(decision)[0].replaced


def test_other_changes_do_not_make_an_edit_conflict(cast):
    decision = cast.decision({"Kafka": 5, "SQS": 6})
    post(cast.member, decision, "options/1/edit", name="MSK", version=1)
    assert room(decision).ranking.by_number[1].node.name == "MSK"
    assert room(decision).ranking.by_number[1].cells[0].scores[0].is_stale


def test_a_person_can_override_a_score_and_take_that_back(cast):
    decision = example.create(actor=cast.admin, team_id=cast.team.pk)
    key = f"score_{decision.criteria.first().pk}"

    post(cast.member, decision, "options/1/scores", **{key: "0", f"{key}_reason": "We tried it"})
    cell = room(decision).ranking.by_number[1].cells[0]
    assert (cell.value, cell.reason, len(cell.scores)) == (0, "We tried it", 2)

    post(cast.member, decision, "options/1/scores", **{key: ""})
    assert room(decision).ranking.by_number[1].cells[0].value == 4


@pytest.mark.parametrize("value", ["11", "-1", "NaN", "high", "1e9"])
def test_a_score_off_the_scale_is_refused_and_names_its_criterion(cast, value):
    decision = cast.decision({"Kafka": None})
    reply = post(
        cast.member,
        decision,
        "options/1/scores",
        **{f"score_{decision.criteria.first().pk}": value},
    )
    assert "Fit: your score" in reply.text
    assert not room(decision).ranking.by_number[1].is_scored


def test_a_removed_criterion_comes_back_with_its_scores(cast):
    decision = example.create(actor=cast.admin, team_id=cast.team.pk)
    path = f"criteria/{decision.criteria.first().pk}"
    post(cast.member, decision, f"{path}/remove")
    assert room(decision).ranking.by_number[1].total != 79
    post(cast.member, decision, f"{path}/restore")
    assert room(decision).ranking.by_number[1].total == 79


def test_the_last_weighted_criterion_cannot_go(cast):
    decision = cast.decision()
    replies = [
        post(cast.member, decision, f"criteria/{c.pk}/remove") for c in decision.criteria.all()
    ]
    assert "weight above zero" in replies[-1].text
    assert len(room(decision).graph.criteria) == 1


def test_one_weight_changes_the_winner_of_the_example(cast):
    decision = example.create(actor=cast.admin, team_id=cast.team.pk)
    assert room(decision).ranking.winner.node.name == "PostgreSQL with trigram matching"
    path = f"criteria/{decision.criteria.first().pk}"
    post(cast.member, decision, path, name="Fit", weight=Decimal(50), version=1)
    assert room(decision).ranking.winner.node.name == "Meilisearch"


@pytest.mark.parametrize(
    "tab", ["tree/1/", "compare/", "decide/", "decide/?step=propose", "document/"]
)
def test_a_tab_takes_as_many_queries_for_many_options_as_for_few(cast, tab):
    counts = []
    for size in (2, 12):
        decision = cast.decision({f"Option {number}": 7 for number in range(size)})
        cast.hold_vote(decision, {cast.admin: 1, cast.member: 2})
        reader = browser_of(cast.admin)
        with CaptureQueriesContext(connection) as queries:
            assert "Option 1" in reader.get(f"{decision.get_absolute_url()}{tab}").text
        counts.append(len(queries))
    assert counts[0] == counts[1]
