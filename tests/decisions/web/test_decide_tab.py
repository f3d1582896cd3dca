"""Which step the Decide tab leads with, and what whoever signs reads there."""

import re

import pytest

from decisions.approval import proposals
from decisions.domain.ballots import BallotKind, Position
from decisions.domain.card_votes import summarise
from decisions.options import facts, nodes, reasons
from decisions.review import meetings
from decisions.web.presenters import decide
from tests.support.approvals import Answer, about, gate, propose, proposed, sign, voted
from tests.support.cast import browser_of, room


def page(user, decision, query=""):
    return browser_of(user).get(f"/decisions/{decision.pk}/decide/{query}").text


def step(user, decision, query=""):
    return re.search(r'id="decide-(\w+)"', page(user, decision, query))[1]


def test_it_leads_with_each_step_in_turn(cast):
    decision = voted(cast, votes=())
    steps = [step(cast.admin, decision)]
    cast.open_round(decision)
    steps.append(step(cast.admin, decision))
    cast.close_round(decision)
    steps.append(step(cast.admin, decision))
    proposal = propose(cast, decision)
    steps.append(step(cast.admin, decision))
    sign(cast.stakeholder, proposal, Answer.CHANGES)
    steps.append(step(cast.admin, decision))
    meetings.start(actor=cast.admin, decision_id=decision.pk)
    steps.append(step(cast.admin, decision))
    assert steps == ["review", "vote", "reveal", "sign", "propose", "review"]


def test_a_checkpoint_comes_before_the_review(cast):
    decision = voted(cast, votes=())
    gate(cast, "cost", checkpoint="review")
    assert "Checkpoint: before the vote" in page(cast.member, decision)


@pytest.mark.parametrize(
    ("query", "shown"),
    [
        ("?step=vote", "vote"),
        ("?option=2", "propose"),
        ("?step=sign", "review"),
        ("?step=%00", "review"),
    ],
)
def test_an_address_can_ask_for_another_way(cast, query, shown):
    assert step(cast.admin, voted(cast, votes=()), query) == shown


def test_no_address_passes_over_a_waiting_proposal(cast):
    assert step(cast.admin, proposed(cast, votes=()).decision, "?step=vote") == "sign"


@pytest.mark.parametrize(
    ("old", "new"), [("review/", "decide/"), ("gates/?option=2", "decide/?option=2&step=propose")]
)
def test_an_address_from_an_old_mail_leads_to_the_tab(cast, old, new):
    at = voted(cast, votes=()).get_absolute_url()
    assert browser_of(cast.stakeholder).get(at + old).url == at + new


def test_whoever_signs_reads_the_case_before_the_buttons(cast):
    decision = voted(cast, votes=(), context="Orders are **lost** at peak.")
    about = {"actor": cast.member, "decision_id": decision.pk, "number": 1}
    reasons.add_reason(is_for=True, text="It replays a week", **about)
    reasons.add_reason(is_for=False, text="Three more brokers", **about)
    facts.set_fact(criterion_id=decision.criteria.first().pk, text="$210 a month", **about)
    cast.hold_vote(decision, {cast.admin: 1, cast.member: 2}, comment="Too heavy")
    propose(cast, decision)
    shown = page(cast.stakeholder, decision).partition('id="proposal-1"')[2]
    in_order = [
        *("<strong>lost</strong>", "Kafka", "It replays a week", "What it costs", "$210 a month"),
        *("Three more brokers", "The main risk", "Too heavy", "Why you are asked"),
        *("You are signing this exact version", "Approve", ">Ask<", ">Decline<"),
    ]
    assert re.search(".*".join(map(re.escape, in_order)), shown, re.DOTALL)


def test_a_long_context_is_left_at_the_end_of_a_paragraph(cast):
    context = f"{'Orders are lost. ' * 30}That is the gist.\n\nAnd this is history."
    shown = page(cast.stakeholder, proposed(cast, votes=(), context=context).decision)
    assert "That is the gist." in shown and "And this is history." not in shown


def test_the_reveal_leads_on_to_proposing_its_winner(cast):
    decision = voted(cast, votes=(2, 2))
    cast.close_round(decision)
    assert "?step=propose&amp;option=2" in page(cast.admin, decision)


def cards(cast, decision):
    cast.close_round(decision)
    summaries = summarise(room(decision).results[0])
    return {number: (each.text, each.has_won) for number, each in summaries.items()}


def test_no_card_wins_a_round_that_lacks_its_quorum(cast):
    decision = voted(cast, votes=(), scores={"Kafka": 8, "SQS": 7})
    cast.open_round(decision)
    cast.vote(decision, cast.admin, option=2)
    assert cards(cast, decision) == {1: ("0 of 1 vote", False), 2: ("1 of 1 vote", False)}


def test_a_round_of_scores_lands_on_the_cards_that_were_on_the_ballot(cast):
    decision = voted(cast, votes=(), scores={"Kafka": 8, "Kinesis": 7, "SQS": 6})
    nodes.park(actor=cast.admin, decision_id=decision.pk, number=1, reason="Too dear")
    cast.open_round(decision, kind=BallotKind.SCORE, quorum=1)
    ids = decision.criteria.values_list("pk", flat=True)
    cast.vote(decision, cast.admin, scores={2: dict.fromkeys(ids, 4), 3: dict.fromkeys(ids, 9)})
    assert cards(cast, decision) == {
        2: ("40 by the voters' scores", False),
        3: ("90 by the voters' scores", True),
    }


def test_a_blocked_option_does_not_stand_out(cast):
    decision = voted(cast, votes=())
    cast.open_round(decision, kind=BallotKind.CONSENT, option=2)
    cast.vote(decision, cast.admin, position=Position.AGREE)
    cast.vote(decision, cast.member, "It loses orders.", position=Position.BLOCK)
    assert cards(cast, decision) == {2: ("1 agrees, 1 blocks", False)}


def test_whoever_signs_reads_the_consequences_that_were_written(cast):
    decision = voted(cast, votes=())
    decision.adr_sections.create(option=1, part="consequences", text="**Nights** on call.")
    propose(cast, decision)
    shown = page(cast.stakeholder, decision).partition("What it costs")[2]
    assert "<strong>Nights</strong> on call." in shown and "named a cost" not in shown


@pytest.mark.parametrize("tab", ["document", "tree"])
def test_after_a_vote_the_next_action_does_not_lead_back_to_exploring(cast, tab):
    decision = voted(cast)
    cast.close_round(decision)
    assert "next to-decide" in browser_of(cast.admin).get(f"/decisions/{decision.pk}/{tab}/").text


def test_earlier_proposals_come_in_pages(cast, monkeypatch):
    monkeypatch.setattr(decide, "EARLIER_SHOWN", 1)
    decision = voted(cast)
    for _ in range(2):
        proposals.withdraw(**about(propose(cast, decision), cast.admin))
    propose(cast, decision)
    pages = [page(cast.admin, decision, query) for query in ("", "?proposals=2")]
    assert [re.findall(r'id="earlier-(\d)"', each) for each in pages] == [["2"], ["1"]]
    assert 'href="?proposals=2#earlier"' in pages[0]
