import csv
import io

import openpyxl
import pytest
from django.urls import reverse

from decisions.exchange.sheets import importer, reader
from tests.support.cast import browser_of, room

FORMULAS = ["=1+1", "+SUM(A1)", "-2+3", "@A1"]
MISTAKABLE = ["Total", "Weight", "Notes", "'=x", 'A, "B"; C', "High", "2024", "Buy it.", "#REF!"]


def export(user, decision, file_format):
    return browser_of(user).get(reverse("matrix_file", args=[decision.pk, file_format])).content


def totals(ranking):
    return [(each.node.name, each.low, each.high) for each in ranking.ranked_options]


@pytest.mark.parametrize("file_format", ["csv", "tsv", "xlsx"])
def test_an_export_reads_back_to_the_same_totals(cast, file_format):
    scores = {name: place / 2 for place, name in enumerate(FORMULAS + MISTAKABLE)}
    decision = cast.decision(scores | {"Not scored yet.": None})
    cast.score(decision, 1, 7.25, by=cast.member)
    names = ["Total", "Weight", "=Cost", "Reach (50%)", "Fun (1-5)"]
    for criterion, name in zip(decision.criteria.all(), names, strict=True):
        criterion.name, criterion.scale, criterion.weight = name, "1-5", criterion.weight / 8
        criterion.save()
    sheet = reader.read(export(cast.viewer, decision, file_format))
    assert totals(sheet.ranking()) == totals(room(decision).ranking)
    assert [each.name for each in sheet.criteria] == names
    assert not any("total of" in each for each in sheet.warnings)


def test_an_export_changes_nothing_for_its_only_scorer_even_with_namesakes(cast):
    decision = cast.decision({"Kafka": 8, "NATS": 6})
    for parent in (1, 2):
        cast.score(decision, cast.add(decision, f"Hosted {parent}", parent), parent)
    # The first release let options on different branches share a name.
    decision.nodes.filter(name__startswith="Hosted").update(name="Hosted")
    content = export(cast.admin, decision, "csv")
    plan = importer.preview(actor=cast.admin, decision=decision, content=content, name="a.csv")
    assert (plan.summary, plan.lacking, len(plan.rows)) == ("", [], 4)


def test_no_name_becomes_a_formula(cast):
    decision = cast.decision(dict.fromkeys(FORMULAS, 5))
    rows = list(csv.reader(export(cast.viewer, decision, "csv").decode().splitlines()))
    assert [row[0] for row in rows[2:]] == [f"'{each}" for each in FORMULAS]
    sheet = openpyxl.load_workbook(io.BytesIO(export(cast.viewer, decision, "xlsx"))).active
    assert [(c.value, c.data_type) for c in sheet["A"][2:]] == [(each, "s") for each in FORMULAS]
    assert sheet["B3"].value == 5
