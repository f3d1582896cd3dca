"""A hidden vote shows in no reply, and a blind round takes the totals away."""

import io
import re
import zipfile
from decimal import Decimal

import pytest
from django.db import transaction

from decisions.domain.ballots import BallotKind
from decisions.options import nodes
from decisions.search import progress
from tests.decisions.review.test_hiding import answers
from tests.support import searching
from tests.support.calling import ROOT, Script
from tests.support.studying import Scribe

FORMATS = {"tree": ["svg", "dot", "json", "yaml"], "matrix": ["csv"]}
TIMES = re.compile(r"\d\d:\d\d:\d\d(\.\d+)?")


def everything_read(script, **ids):
    """Every GET in the schema, but those about a record: a decision under vote has none."""
    seen = {}
    for template, methods in script.read("/openapi.json")["paths"].items():
        if "get" in methods and "record_id" not in template:
            for each in FORMATS.get(template.rpartition("/")[2].partition(".")[0], [""]):
                path = template.removeprefix(ROOT).format(file_format=each, number=1, **ids)
                reply = script.get(path)
                assert reply.status_code in (200, 409), path
                seen[path] = TIMES.sub("", text_of(reply))
    return seen


def text_of(reply):
    if reply["Content-Type"] != "application/zip":
        return reply.text
    archive = zipfile.ZipFile(io.BytesIO(reply.content))
    return "\n".join(archive.read(name).decode() for name in archive.namelist())


def searched_and_studied(cast, decision):
    searching.start(decision)
    searching.actions.stop(actor=cast.admin, decision_id=decision.pk)
    study = Scribe(cast, decision_id=decision.pk)
    return {"team_id": cast.team.pk, "decision_id": decision.pk, "study_id": study.id}


@pytest.mark.parametrize("hides_totals", [True, False])
@pytest.mark.parametrize("kind", BallotKind)
def test_two_runs_that_differ_in_a_hidden_vote_get_the_same_replies(
    cast, model, kind, hides_totals
):
    decision = cast.decision({"Kafka": 8, "SQS": 7})
    ids = searched_and_studied(cast, decision)
    cast.open_round(decision, kind=kind, option=1, hides_totals=hides_totals)
    script, runs = Script(cast.admin), []
    for place, answer in enumerate(answers(kind, decision.criteria.first().pk)):
        with transaction.atomic():
            cast.vote(decision, cast.member, f"Secret reason {place}", **answer)
            runs.append(everything_read(script, **ids))
            transaction.set_rollback(True)

    assert [path for path in runs[0] if runs[0][path] != runs[1][path]] == []
    assert "Kafka" in runs[0][f"/decisions/{decision.pk}"]
    assert "Secret reason" not in str(runs)


def test_a_blind_round_takes_totals_and_order_from_every_reply(cast, model):
    decision = cast.decision({"Kafka": Decimal("6.13"), "SQS": Decimal("9.17"), "Cron": 2})
    ids, script = searched_and_studied(cast, decision), Script(cast.member)
    nodes.park(actor=cast.admin, decision_id=decision.pk, number=3, reason="It is under 61.3.")
    progress.runs(decision).update(reason="SQS reached 91.7.")
    url = f"/decisions/{decision.pk}"

    def telling():
        seen = everything_read(script, **ids)
        drawn = {key: re.sub(r"<(svg|path|text|polygon) [^>]*>", "", seen[key]) for key in seen}
        return {key for key in drawn if re.search(r"61\.3|91\.7|6\.13|9\.17", drawn[key])}

    before = telling()
    assert {url, f"{url}/searches/1", f"{url}/adr.zip", f"{url}/matrix.csv"} <= before
    cast.open_round(decision)

    assert telling() == set()
    during = script.read(url)
    assert (during["is_veiled"], during["matrix"]) == (True, None)
    assert [each["name"] for each in during["options"]] == ["Kafka", "SQS", "Cron"]
    assert "until the blind vote closes" in script.get(f"{url}/gates").json()["detail"]

    cast.close_round(decision)
    assert telling() >= before
