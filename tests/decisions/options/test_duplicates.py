"""No way of writing lets in a second option, critique or must-have of one name."""

import pytest

from branchwise.common.errors import Refused
from decisions.options import criteria, nodes
from decisions.search import actions as searches
from decisions.search.params import NodeAction
from tests.support.cast import browser_of, room
from tests.support.worker import work


@pytest.fixture
def decision(cast):
    return cast.decision({"Kafka": None, "SQS": None}, must_haves=["EU only"])


@pytest.fixture
def ours(cast, decision):
    return {"actor": cast.member, "decision_id": decision.pk}


@pytest.mark.parametrize(
    ("action", "fields"),
    [
        (nodes.add, {"parent": 2}),
        (nodes.edit, {"number": 2, "version": 1}),
        (nodes.combine, {"numbers": [1, 2], "strategy": ""}),
    ],
)
def test_an_option_cannot_take_the_name_of_another(decision, ours, action, fields):
    with pytest.raises(Refused, match="“Kafka” is already there"):
        action(**ours, **fields, name="kafka", description="")
    assert [each.name for each in room(decision).graph.options] == ["Kafka", "SQS"]


def test_an_option_can_change_the_case_of_its_own_name(decision, ours):
    nodes.edit(**ours, number=2, version=1, name="sqs", description="")
    assert room(decision).graph.nodes[2].name == "sqs"


def test_a_critique_needs_a_name_of_its_own_only_under_its_option(ours):
    for number in (1, 2):
        nodes.critique(**ours, number=number, name="Costly", description="")
    with pytest.raises(Refused, match="already there"):
        nodes.critique(**ours, number=1, name="Costly", description="")


def test_a_parked_option_does_not_come_back_beside_its_twin(decision, ours):
    decision.nodes.filter(number=2).update(name="Kafka", parked_reason="Twice.")
    with pytest.raises(Refused, match="Rename one"):
        nodes.restore(**ours, number=2)
    with pytest.raises(Refused, match="Rename one"):
        nodes.pin(**ours, number=2, is_pinned=True)


def test_a_must_have_that_was_added_again_cannot_be_restored(decision, ours):
    first = {"must_have_id": decision.must_haves.get().pk}
    criteria.retire_must_have(**ours, **first, is_retired=True)
    criteria.add_must_have(**ours, statement="eu only")
    with pytest.raises(Refused, match="already a must-have"):
        criteria.retire_must_have(**ours, **first, is_retired=False)


def test_an_answered_critique_no_longer_offers_refine(cast, decision, ours, model):
    critique = nodes.critique(**ours, number=1, name="Costly", description="").number
    url = f"/decisions/{decision.pk}/tree/{critique}/"
    assert "/ask/refine/" in browser_of(cast.member).get(url).text
    cast.add(decision, "Kafka on spot machines", parent=critique)
    assert "/ask/refine/" not in browser_of(cast.member).get(url).text


def test_refine_pressed_twice_makes_one_refinement(decision, ours, model):
    nodes.critique(**ours, number=1, name="Costly", description="")
    for _ in range(2):
        searches.ask(**ours, request=NodeAction.REFINE, numbers=[1])
    work()
    assert len(room(decision).graph.options) == 3
