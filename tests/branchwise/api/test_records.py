from datetime import date

from branchwise.formats.adrs.entries import RecordOption
from decisions.models import Record
from tests.support.api_calls import Script, written_down
from tests.support.approvals import proposed, sign


def test_a_search_forgives_a_typo_and_says_why_an_option_lost(cast):
    written_down(
        cast, rivals=[RecordOption("MongoDB", text="Our reports need joins.")], tags=["data"]
    )
    written_down(cast, "Cache in Valkey", choice="Valkey", decided_on=date(2025, 1, 1))
    script, url = Script(cast.viewer), f"/teams/{cast.team.pk}/records"

    (found,) = script.read(url, q="mongdb")["items"]
    assert (found["number"], found["choice"]) == (1, "PostgreSQL")
    assert [each["text"] for each in found["rejected"]] == ["Our reports need joins."]
    assert script.listed(url, "number") == [2, 1]
    assert script.listed(url, "number", tag="data") == [1]
    assert script.listed(url, "number", since="2024-12-31") == [2]


def test_superseding_shows_from_both_ends(cast):
    old = written_down(cast)
    new = written_down(cast, "Move orders out", supersedes=old.number)
    before, after = (Script(cast.viewer).read(f"/records/{each.pk}") for each in (old, new))

    assert (before["status"], before["successor"]["id"]) == ("superseded", new.pk)
    assert after["supersedes"] == [{"id": old.pk, "number": 1, "title": old.title}]
    assert after["markdown"].startswith("# 2. Move orders out")


def test_a_recorded_decision_and_its_record_name_each_other(cast):
    proposal, script = proposed(cast), Script(cast.viewer)
    sign(cast.stakeholder, proposal)
    record_id = script.read(f"/decisions/{proposal.decision_id}")["record_id"]
    record = script.read(f"/records/{record_id}")
    assert (record["decision_id"], record["choice"]) == (proposal.decision_id, "Kafka")


def test_what_an_imported_file_did_not_say_is_null(cast):
    record = written_down(cast)
    Record.objects.update(status="", recorded_on=None, origin=Record.Origin.IMPORTED)
    read = Script(cast.viewer).read(f"/records/{record.pk}")
    assert (read["status"], read["recorded_on"], read["decision_type"]) == (None, None, None)
