"""What an ADR says of the parts that no person wrote."""

from copy import copy
from dataclasses import replace
from datetime import date
from decimal import Decimal

import pytest

from branchwise.accounts.models import Delivery
from decisions.approval import checkpoints
from decisions.domain.adr import document
from decisions.domain.adr.contents import Adr
from decisions.domain.snapshot import Snapshot
from decisions.log import triggers
from decisions.models import Decision
from decisions.options import briefs, criteria
from decisions.search import suggestions
from decisions.state import DecisionState
from tests.support import approvals
from tests.support.cast import browser_of
from tests.support.records import LATENCY


@pytest.fixture
def prepared(cast):
    agent = copy(cast.member)
    agent.is_agent = True
    brief = {"question": "Which queue?", "requirements": "Cheap", "must_haves": ["It replays"]}
    decision = briefs.create(actor=agent, team_id=cast.team.pk, options=["Kafka"], **brief)
    decision.nodes.filter(number=1).update(description="Three brokers.")
    on = {"decision_id": decision.pk}
    criteria.add_criterion(
        actor=agent, name="Fun", description="", weight=Decimal(5), minimum=None, **on
    )
    triggers.plan(actor=agent, terms=LATENCY, **on)
    suggested = decision.suggestions.create(text="It is ordered", source="Line 1")
    suggestions.accept(actor=cast.admin, suggestion_id=suggested.pk, **on)
    snapshot = checkpoints.snapshot_of(DecisionState(Decision.objects.get(pk=decision.pk)), 1)
    return Snapshot.from_json(snapshot.to_json())


def texts(snapshot):
    return document.texts(Adr(snapshot, "draft", date(2024, 5, 6)))


def test_it_names_what_an_agent_or_a_model_wrote_of_the_brief(prepared):
    assert texts(prepared)["provenance"].endswith(
        "An agent wrote or changed the question, the requirements, 1 of the 2 must-haves, "
        f"1 of the {len(prepared.graph.criteria)} criteria and the revisit trigger. "
        "A language model suggested 1 of the 2 must-haves."
    )


@pytest.mark.parametrize(
    ("edited", "is_the_agents"), [("Cheap to run\nFast", True), ("Hosted in the EU", False)]
)
def test_a_text_is_an_agents_until_a_person_replaces_it(cast, prepared, edited, is_the_agents):
    decision = Decision.objects.get()
    briefs.write(actor=cast.admin, decision_id=decision.pk, field="requirements", text=edited)
    snapshot = checkpoints.snapshot_of(DecisionState(Decision.objects.get()), 1)
    assert ("the requirements" in texts(snapshot)["provenance"]) == is_the_agents


def test_a_description_names_its_agent_unless_it_was_proposed_without(prepared):
    assert texts(prepared)["decision"].endswith("Three brokers. *(Max’s agent)*")
    assert texts(replace(prepared, format=3))["decision"].endswith("Three brokers.")


def test_a_blind_vote_still_says_that_an_agent_wrote_the_context(cast):
    decision = cast.decision({"Kafka": 8, "SQS": 7}, context="We are six.")
    decision.adr_sections.create(option=0, part="context", agent="Lin’s agent")
    cast.open_round(decision)
    page = browser_of(cast.member).get(f"/decisions/{decision.pk}/document/").text
    assert "Lin’s agent wrote: context." in page and "Confirm the text" not in page


def test_a_signer_is_told_which_words_are_an_agents(cast, settings):
    settings.SENDS_MAIL = True
    decision = approvals.voted(cast, votes=())
    decision.adr_sections.create(option=1, part="consequences", text="Dear.", agent="Lin’s agent")
    proposal = approvals.propose(cast, decision)
    page = browser_of(cast.stakeholder).get(f"/decisions/{decision.pk}/decide/").text
    assert "Lin’s agent" in page.partition("What it costs")[2].partition("The main risk")[0]
    assert "Dear. *(Lin’s agent)*" in texts(proposal.snapshot)["consequences"]
    assert "Dear. (Lin’s agent)" in str(list(Delivery.objects.values()))
