import csv

import pytest
from django.db import DatabaseError, transaction

from branchwise.accounts.models import Event, Role
from tests.support.approvals import proposed, sign
from tests.support.cast import browser_of


@pytest.mark.parametrize("rewrite", [lambda e: e.update(summary="Nothing"), lambda e: e.delete()])
def test_the_database_refuses_to_rewrite_it(cast, rewrite):
    cast.decision()
    with pytest.raises(DatabaseError, match="append-only"), transaction.atomic():
        rewrite(Event.objects.all())


def test_an_export_holds_one_decisions_events_and_no_formula(cast):
    cast.decision(question="Another")
    proposal = proposed(cast)
    sign(cast.person("=Sue", Role.STAKEHOLDER), proposal, comment="Fine, “really”")
    url, reader = f"/decisions/{proposal.decision_id}/history", browser_of(cast.viewer)
    rows = list(csv.DictReader(reader.get(f"{url}.csv").content.decode("utf-8-sig").splitlines()))
    assert {row["subject"] for row in rows} == {f"decision:{proposal.decision_id}"}
    assert (rows[-2]["who"], reader.get(f"{url}.json").json()[-2]["who"]) == ("'=Sue", "=Sue")
    assert rows[-2]["did"] == "approved proposal 1 (signed in). Fine, “really”"
