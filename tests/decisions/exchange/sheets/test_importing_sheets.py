import re

import pytest
from django.urls import reverse

from branchwise.accounts.models import Event
from decisions.approval import proposals
from decisions.exchange.sheets import importer
from decisions.models import Score
from decisions.options import criteria
from tests.support.cast import browser_of, room

SHEET = "Option\tCOST\tSpeed\nWeight\t60\t40\nkafka\t4\t9\nNATS\t8\t6"


def post(user, decision, text, **fields):
    url = reverse("import_matrix", args=[decision.pk])
    return browser_of(user).post(url, {"text": text, **fields})


def digest(preview):
    return re.search(r'name="previewed" value="(\w+)"', preview.text)[1]


def take_in(user, decision, text, **fields):
    return post(user, decision, text, previewed=digest(post(user, decision, text)), **fields)


def totals(decision):
    return {each.node.name: each.shown_total for each in room(decision).ranking.ranked_options}


def weights(decision):
    return {each.name: each.weight for each in room(decision).graph.criteria}


def test_a_preview_shows_the_totals_to_come_and_stores_nothing(cast):
    decision = cast.decision({"Kafka": None})
    events = Event.objects.count()
    preview = post(cast.member, decision, SHEET).text
    assert "1 new option, 1 new criterion, 1 changed criterion, 4 scores" in preview
    assert re.findall(r'"if-removed">\s*(\S+)', preview) == ["60", "72"]
    assert (Event.objects.count(), totals(decision)) == (events, {"Kafka": "0–100"})


def test_a_remark_after_a_score_is_stored_as_its_reason(cast):
    decision = cast.decision()
    take_in(cast.member, decision, SHEET.replace("\t9", "\t9 (2 ms at p99)"), removes_lacking="on")
    reasons = Score.objects.filter(node__name="kafka").order_by("pk").values_list("reason")
    assert list(reasons) == [("",), ("2 ms at p99",)]


def test_names_match_in_any_case_and_what_is_lacking_is_retired(cast):
    decision = cast.decision({"Kafka": None})
    before = decision.criteria.count()
    take_in(cast.member, decision, SHEET, removes_lacking="on")
    assert totals(decision) == {"Kafka": "60", "NATS": "72"}
    assert weights(decision) == {"Cost": 60, "Speed": 40}
    assert decision.criteria.count() == before + 1
    event = Event.objects.latest("id")
    assert event.summary.startswith("imported a matrix from “Pasted cells”: 1 new option")
    assert "Cost, weight 15" in event.replaced


def test_criteria_stay_unless_their_removal_is_ticked(cast):
    decision = cast.decision()
    before = weights(decision)
    take_in(cast.member, decision, SHEET)
    assert weights(decision) == before | {"Cost": 60, "Speed": 40}


def test_scores_are_the_importers_own_and_count_by_the_median(cast):
    decision = cast.decision({"Kafka": 8})
    take_in(cast.member, decision, SHEET, removes_lacking="on")
    cost = room(decision).ranking.by_number[1].cells[0]
    assert [(each.assessor, each.value) for each in cost.scores] == [("Ada", 8), ("Max", 4)]
    assert cost.value == 6


def test_an_empty_cell_changes_nothing(cast):
    decision = cast.decision()
    take_in(cast.member, decision, SHEET + "\nMinimum\t5\t5", removes_lacking="on")
    take_in(cast.member, decision, "Option,Cost,Speed\nWeight,60,40\nMinimum,,0\nKafka,,4")
    assert totals(decision) == {"kafka": "40", "NATS": "72"}
    assert [each.minimum for each in room(decision).graph.criteria] == [5, None]


def test_the_same_sheet_again_has_nothing_to_import(cast):
    decision = cast.decision()
    take_in(cast.member, decision, SHEET, removes_lacking="on")
    assert 'name="previewed"' not in post(cast.member, decision, SHEET).text


@pytest.mark.parametrize("text", [",Cost\nKafka,7", ",Kafka\ncost,7"])
def test_scores_for_known_criteria_need_no_weights(cast, text):
    decision = cast.decision()
    before = weights(decision)
    take_in(cast.member, decision, text)
    assert (weights(decision), totals(decision)) == (before, {"Kafka": "10.5–95.5"})


def test_a_new_criterion_needs_a_weight(cast):
    reply = post(cast.member, cast.decision(), "Option,Cost,Speed\nKafka,7,8")
    assert "Pasted cells: cell C1: this criterion has no weight" in reply.text


def test_a_criterion_scored_out_of_five_stays_so(cast):
    decision = cast.decision()
    take_in(cast.member, decision, "Option,Fun (1-5)\nWeight,1\nA,2", removes_lacking="on")
    take_in(cast.member, decision, "Option,Fun\nWeight,1\nB,4")
    assert totals(decision) == {"A": "40", "B": "80"}


def test_a_removed_criterion_comes_back_with_its_scores(cast):
    decision = cast.decision({"Kafka": 8})
    cost = decision.criteria.get(name="Cost").pk
    criteria.retire_criterion(
        actor=cast.admin, decision_id=decision.pk, criterion_id=cost, is_retired=True
    )
    take_in(cast.member, decision, "Option,cost\nWeight,1\nKafka,", removes_lacking="on")
    assert (weights(decision), totals(decision)) == ({"Cost": 1}, {"Kafka": "80"})


def test_a_weight_that_changed_since_the_preview_is_not_overwritten(cast):
    decision = cast.decision()
    plan = importer.preview(actor=cast.member, decision=decision, content=SHEET.encode(), name="a")
    take_in(cast.admin, decision, "Option,Cost\nWeight,99\nOther,1")
    assert "Nothing was imported" in post(cast.member, decision, SHEET, previewed=plan.digest).text
    with pytest.raises(importer.Outdated):
        importer.take_in(
            actor=cast.member,
            decision_id=decision.pk,
            sheet=plan.sheet,
            name="a",
            digest=plan.digest,
            removes_lacking=False,
        )
    assert weights(decision)["Cost"] == 99


def test_too_many_criteria_undo_the_whole_import(cast):
    decision = cast.decision()
    before = weights(decision)
    text = f"Option,{','.join(f'C{n}' for n in range(30))}\nWeight{',1' * 30}\nA{',7' * 30}"
    assert "30 criteria at most" in take_in(cast.member, decision, text).text
    assert (weights(decision), totals(decision)) == (before, {})


def test_readers_and_frozen_decisions_take_nothing_in(cast):
    decision = cast.decision({"Kafka": 8})
    assert post(cast.viewer, decision, SHEET).status_code == 404
    proposals.propose(actor=cast.admin, decision_id=decision.pk, option=1, rationale="")
    assert "A proposal is waiting" in take_in(cast.member, decision, SHEET).text
    assert totals(decision) == {"Kafka": "80"}


def test_the_catalogue_checks_the_options_that_a_sheet_adds(cast):
    decision = cast.decision(question="Which message broker?", must_haves=["Not this: RabbitMQ"])
    take_in(cast.member, decision, SHEET.replace("NATS", "RabbitMQ"))
    failing = [each.node.name for each in room(decision).ranking.ranked_options if each.failures]
    assert failing == ["RabbitMQ"]
