"""What is typed into a cell is read as a fact, and scored by a rule that knows no other option."""

from dataclasses import replace
from decimal import Decimal

import pytest

from decisions.domain import facts
from decisions.domain.graph import Criterion, Direction

PLAIN = Criterion(1, "Audit trail", Decimal(1))
COST = replace(
    PLAIN, direction=Direction.LOWER, unit="$ a month", best=Decimal(0), worst=Decimal(2000)
)
SPEED = replace(
    PLAIN, direction=Direction.HIGHER, unit="requests/s", best=Decimal(900), worst=Decimal(100)
)


@pytest.mark.parametrize(
    ("criterion", "typed", "score"),
    [
        (PLAIN, "yes", "10"),
        (PLAIN, "YES with a plug-in", "10"),
        (PLAIN, "partly: only in the EU", "5"),
        (PLAIN, "No - it keeps a week", "0"),
        (PLAIN, "No licence fee", None),
        (PLAIN, "No-code", None),
        (PLAIN, "Yesterday's build", None),
        (PLAIN, "$210", None),
        (COST, "$1,300 a month, plus support", "3.5"),
        (COST, "about $1.3k/month", "3.5"),
        (COST, "210 USD per month", "8.95"),
        (COST, "210", "8.95"),
        (COST, "$9,000", "0"),
        (COST, "$2,520 a year", None),
        (COST, "€210 a month", None),
        (COST, "$100-200", None),
        (COST, "$100 to $200", None),
        (COST, "$2 million", None),
        (COST, "yes", None),
        (SPEED, "500 requests/s", "5"),
        (SPEED, "5k", "10"),
        (SPEED, "500 requests/min", None),
    ],
)
def test_a_fact_gives_its_score_or_none(criterion, typed, score):
    assert facts.score(facts.read(typed, criterion), criterion) == (score and Decimal(score))


@pytest.mark.parametrize(
    ("criterion", "typed", "words"),
    [
        (COST, "210, with backups", ("$210 a month", "with backups")),
        (SPEED, "~500", ("~500 requests/s", "")),
        (PLAIN, "partly: only in the EU", ("Partly", "only in the EU")),
        (PLAIN, "Needs six more services", ("", "Needs six more services")),
    ],
)
def test_a_fact_leads_with_its_answer_or_its_amount_and_unit(criterion, typed, words):
    assert facts.split(facts.read(typed, criterion)) == words
