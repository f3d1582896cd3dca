"""A must-have on which people disagree."""

import json

import pytest

from branchwise.accounts.models import Role
from branchwise.common.errors import Refused
from decisions.approval import checkpoints
from decisions.domain.graph import CheckResult
from decisions.domain.snapshot import Snapshot
from decisions.exchange.trees import importer, reader
from decisions.options import nodes
from tests.support.approvals import gates_page, propose
from tests.support.cast import browser_of, room


@pytest.fixture
def nia(cast):
    return cast.person("Nia", Role.MEMBER)


@pytest.fixture
def decision(cast):
    return cast.decision({"Kafka": 9, "SQS": 7}, must_haves=["It runs in our own racks"])


@pytest.fixture
def disputed(cast, decision, nia):
    cast.answer(decision, 1, "fail", cast.admin, "No licence for that")
    cast.answer(decision, 1, "fail", cast.member)
    cast.answer(decision, 1, "pass", nia, "I ran it there")
    return decision


def must_have_result(decision):
    return room(decision).ranking.by_number[1].must_have_results[0]


def rule(by, decision, result="pass", reason="The licence is signed."):
    url = f"/decisions/{decision.pk}/options/1/rulings/{decision.must_haves.get().pk}/"
    return browser_of(by).post(url, {"result": result, "reason": reason})


def adr(cast, decision):
    return browser_of(cast.admin).get(f"/decisions/{decision.pk}/adr.md?layout=full").text


@pytest.mark.parametrize(
    ("answers", "result"),
    [
        (["fail", "fail", "pass"], "fail"),
        (["fail", "pass", "pass"], "fail"),
        (["pass", "fail", "unknown"], "fail"),
        (["fail", "fail", "unknown"], "fail"),
        (["pass", "pass", "unknown"], "pass"),
        (["unknown", "unknown", "unknown"], "unknown"),
    ],
)
def test_the_last_to_answer_does_not_settle_it(cast, decision, nia, answers, result):
    for by, answer in zip((cast.admin, cast.member, nia), answers, strict=True):
        cast.answer(decision, 1, answer, by)
    assert must_have_result(decision).result == result


def test_a_disputed_option_cannot_lead_and_the_pages_say_why(cast, disputed):
    assert room(disputed).ranking.leader.node.name == "SQS"
    assert "Kafka cannot win for now" in gates_page(cast.admin, disputed)
    said = "Ada said no: No licence for that. Max said no. Nia said yes: I ran it there."
    assert f"Disputed, so not met: “It runs in our own racks”. {said}" in adr(cast, disputed)


def test_a_disputed_option_cannot_be_proposed(cast, disputed):
    with pytest.raises(Refused, match="Rule on that first"):
        propose(cast, disputed)


def test_it_is_met_once_they_agree(cast, disputed):
    for by in (cast.admin, cast.member):
        cast.answer(disputed, 1, "pass", by)
    assert (must_have_result(disputed).result, must_have_result(disputed).is_disputed) == (
        CheckResult.PASS,
        False,
    )


def test_the_deciders_ruling_settles_it_and_the_adr_keeps_the_dissent(cast, disputed):
    rule(cast.admin, disputed)
    propose(cast, disputed)
    said = "Ada ruled that it is met: The licence is signed. Ada said no: No licence for that."
    assert said in adr(cast, disputed)


def test_whoever_signs_is_told_of_a_ruling(cast, disputed):
    rule(cast.admin, disputed)
    propose(cast, disputed)
    assert "Ada ruled that it is met" in gates_page(cast.stakeholder, disputed)


def test_a_ruling_needs_the_decider_and_a_reason(cast, disputed):
    assert "Ada is the decider" in rule(cast.member, disputed).text
    assert rule(cast.admin, disputed, reason=" ").status_code == 422
    assert must_have_result(disputed).awaits_ruling


def test_what_nobody_disputes_cannot_be_ruled_on(cast, decision):
    cast.answer(decision, 1, "fail", cast.member)
    assert "Nobody disputes this" in rule(cast.admin, decision).text


def test_saying_no_again_does_not_undo_a_ruling(cast, disputed):
    rule(cast.admin, disputed)
    cast.answer(disputed, 1, "fail", cast.member, "Still no")
    assert must_have_result(disputed).result == CheckResult.PASS


def test_a_ruling_does_not_settle_a_later_dispute(cast, disputed, nia):
    rule(cast.admin, disputed)
    for answer in ("fail", "pass"):
        cast.answer(disputed, 1, answer, nia)
        assert must_have_result(disputed).result == CheckResult.FAIL


def test_a_ruling_lapses_when_the_option_is_reworded(cast, disputed):
    rule(cast.admin, disputed)
    about = {"actor": cast.member, "decision_id": disputed.pk, "number": 1, "version": 1}
    nodes.edit(name="Hosted Kafka", description="", **about)
    assert must_have_result(disputed).awaits_ruling


def test_a_tree_file_keeps_the_ruling(cast, disputed):
    rule(cast.admin, disputed)
    tree = browser_of(cast.admin).get(f"/decisions/{disputed.pk}/tree.json").json()
    imported = reader.read(tree)
    copy = importer.store(actor=cast.admin, team_id=cast.team.pk, imported=imported, name="a")
    assert must_have_result(copy).reason.startswith("Ada (imported) ruled that it is met")


def test_a_proposal_from_the_first_release_says_what_was_signed(disputed):
    stored = json.loads(checkpoints.snapshot_of(room(disputed), 1).to_json())
    assert not Snapshot.from_json(json.dumps(stored)).chosen.is_eligible
    assert Snapshot.from_json(json.dumps(stored | {"format": 1})).chosen.is_eligible
