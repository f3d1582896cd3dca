"""Wherever an option is shown, so is where it and its scores came from."""

import csv
from dataclasses import asdict
from decimal import Decimal

import pytest
from django.urls import reverse

from decisions.domain import diagrams
from decisions.domain.graph import Origin, Score
from decisions.domain.option_details import CATALOGUE, Profile, Risk
from decisions.exchange.sheets import reader, writer
from decisions.options import scores as matrix
from tests.support.approvals import gates_page, propose, voted
from tests.support.cast import browser_of
from tests.support.graphs import option, ranked


@pytest.fixture
def ranking():
    own = (Score(0, Decimal(5), origin=Origin.PERSON),)
    return ranked(option("Kafka", 8, origin=Origin.CATALOGUE), option("Cron", scores=own))


def test_drawings_mark_the_catalogues_options_and_estimates(ranking):
    marked = [line for line in diagrams.to_dot(ranking).splitlines() if "Catalogue" in line]
    assert ["Kafka" in line for line in marked] == [True]
    assert '"Kafka (80 estimate, catalogue)"' in diagrams.to_mermaid(ranking)
    assert '"Cron (50)"' in diagrams.to_mermaid(ranking)


def test_a_spreadsheet_notes_them_and_still_reads_back(ranking):
    content = writer.write(ranking, "csv")
    notes = [row[-1] for row in csv.reader(content.decode().splitlines())]
    assert notes == ["Notes", "", "From the catalogue. Model estimates: C0.", ""]
    sheet = reader.read(content)
    assert ([each.name for each in sheet.criteria], list(sheet.warnings)) == (["C0"], [])


def test_an_approver_is_told_that_a_risk_is_the_catalogues(cast):
    decision = voted(cast, votes=())
    profile = Profile(risks=(Risk("It is heavy."),), author=CATALOGUE, is_estimate=True)
    decision.nodes.filter(number=1).update(profile=asdict(profile))
    propose(cast, decision)
    page = gates_page(cast.stakeholder, decision)
    assert "From the catalogue" in page
    assert "Written by a model" not in page


def test_the_team_and_an_approver_see_how_much_rests_on_evidence(cast):
    decision = voted(cast, votes=())
    decision.criteria.update(weight=1)
    scores = {each.pk: (Decimal(8), "We ran it.") for each in decision.criteria.all()[:2]}
    matrix.assess(actor=cast.admin, decision_id=decision.pk, number=1, scores=scores, checks={})
    analysis = browser_of(cast.member).get(reverse("analysis", args=[decision.pk])).text
    assert "Kafka</span> <strong>40%" in analysis
    propose(cast, decision)
    assert "40% of the weight rests on evidence" in gates_page(cast.stakeholder, decision)


def test_an_approver_sees_a_must_have_that_nobody_has_checked(cast):
    decision = voted(cast, votes=(), must_haves=["Legal agrees"])
    propose(cast, decision)
    assert "Not known to meet:</strong> Legal agrees" in gates_page(cast.stakeholder, decision)
