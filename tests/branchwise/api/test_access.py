"""Every operation in the schema, for every kind of caller."""

import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from jsonschema import Draft202012Validator

from branchwise.accounts import tokens
from research.actions import studies
from research.method.limits import Mode
from tests.permissions.endpoints import filled
from tests.support import search_runs
from tests.support.api_calls import (
    LEGWORK,
    OF_THE_TEAM,
    RESTORING,
    ROOT,
    Script,
    described,
    legwork,
    rolled_back,
    watch,
    written_down,
)

SECRET = "Project Nightjar"
READS = {
    *("read_me", "list_decisions", "read_decision", "list_searches", "read_search"),
    *("list_studies", "read_study", "export_study_report", "read_gate_status"),
    *("export_adr", "export_adr_zip", "export_tree", "export_matrix", "export_adr_folder"),
    *("list_records", "read_record", "list_team_triggers", "list_record_triggers"),
    *("read_document", "read_criteria", "read_option", "list_comments"),
    *("list_members", "list_repositories"),
}
# Each with a body that is valid, so that it is the permission that refuses.
WRITES = {
    "start_search": {"preset": "quick"},
    "pause_search": {},
    "resume_search": {},
    "stop_search": {},
    "start_study": {"question": "Is it quick?"},
    "choose_study_mode": {"mode": "deep"},
    "go_on_with_study": {"place": "mode"},
    "add_study_sources": {"text": "Kafka keeps events for seven days."},
    "add_study_topic": {"kind": "gap", "text": "What does it cost?"},
    "retry_study": {},
    **OF_THE_TEAM,
    **LEGWORK,
}
# A search is under way, and no step of the study has failed.
REFUSED_AS_THINGS_STAND = {"start_search", "retry_study"}


@pytest.fixture
def ids(cast, model):
    decision = cast.decision({SECRET: 8, "B": 7}, question=SECRET, must_haves=[SECRET])
    written = legwork(cast.admin, decision, SECRET)
    search_runs.start(decision)
    record = written_down(cast, SECRET)
    return written | {
        "user_id": cast.member.pk,
        "planned_id": written["trigger_id"],
        "team_id": cast.team.pk,
        "decision_id": decision.pk,
        "number": 1,
        "study_id": studies.start(actor=cast.admin, team_id=cast.team.pk, question=SECRET).pk,
        "record_id": record.pk,
        "trigger_id": watch(cast, record, SECRET).pk,
    }


def operations():
    paths = described()["paths"]
    found = {
        each["operationId"]: (method, path.removeprefix(ROOT), each)
        for path, methods in paths.items()
        for method, each in methods.items()
    }
    methods = {name: method for name, (method, _, _) in found.items()}
    assert methods == dict.fromkeys(READS, "get") | dict.fromkeys(WRITES, "post")
    return found


def walk(script, ids):
    """Gives each operation's reply, and the names of those that wrote."""
    replies, wrote = {}, set()
    for name, (method, template, _) in operations().items():
        own = ids | ({"trigger_id": ids["planned_id"]} if name == "drop_trigger" else {})
        path = template.format(file_format="csv" if "matrix" in template else "dot", **own)
        body = filled(WRITES.get(name, {}), ids)
        with rolled_back(), CaptureQueriesContext(connection) as queries:
            replies[name] = script.get(path) if method == "get" else script.post(path, body)
        writing = r'(INSERT INTO|UPDATE|DELETE FROM) "(?!accounts_token)'
        if any(re.match(writing, each["sql"]) for each in queries):
            wrote.add(name)
    return replies, wrote


def statuses(replies):
    return {name: reply.status_code for name, reply in replies.items()}


def test_a_member_can_use_every_operation_and_its_reply_fits_the_schema(cast, ids):
    replies, wrote = walk(Script(cast.member), ids)
    components = described()["components"]

    failed = {name: status for name, status in statuses(replies).items() if status >= 300}
    assert failed == dict.fromkeys(REFUSED_AS_THINGS_STAND, 409)
    assert wrote == set(WRITES) - REFUSED_AS_THINGS_STAND - RESTORING
    for name, (_, _, operation) in operations().items():
        reply = replies[name]
        kinds = operation["responses"][str(reply.status_code)]["content"]
        if schema := kinds[reply["Content-Type"].partition(";")[0]].get("schema"):
            Draft202012Validator(schema | {"components": components}).validate(reply.json())


@pytest.mark.parametrize("has_token", [False, True])
def test_no_token_and_a_revoked_one_open_nothing(cast, ids, has_token):
    script = Script(cast.admin if has_token else None)
    if has_token:
        tokens.revoke(actor=cast.admin, token_id=cast.admin.tokens.get().pk)
    replies, wrote = walk(script, ids)

    assert set(statuses(replies).values()) == {401}
    assert all("personal token" in each.json()["detail"] for each in replies.values())
    assert not wrote


def test_to_an_outsider_everything_looks_missing(cast, ids):
    forbidden, wrote = walk(Script(cast.outsider), ids)
    assert not wrote
    assert "My team" not in forbidden.pop("read_me").text
    assert set(statuses(forbidden).values()) == {404}

    for absent in (999_999, 10**30):
        missing, _ = walk(Script(cast.admin), dict.fromkeys(ids, absent))
        assert [name for name in forbidden if forbidden[name].text != missing[name].text] == []


def test_an_outsider_cannot_reach_a_study_or_a_decision_through_their_own_team(cast, ids):
    script = Script(cast.outsider)
    replies, _ = walk(script, ids | {"team_id": cast.other_team.pk})
    about_the_study = [name for name, each in operations().items() if "study_id" in each[1]]

    assert {replies[name].status_code for name in about_the_study} == {404}
    assert not any(SECRET.encode() in each.content for each in replies.values())
    body = {"question": "Why?", "decision_id": ids["decision_id"]}
    assert script.post(f"/teams/{cast.other_team.pk}/studies", body).status_code == 404


@pytest.mark.parametrize(
    ("who", "is_read_only", "status"),
    [("viewer", False, 404), ("stakeholder", False, 404), ("admin", True, 403)],
)
def test_those_who_only_read_see_all_and_change_nothing(cast, ids, who, is_read_only, status):
    studies.choose_mode(actor=cast.admin, study_id=ids["study_id"], mode=Mode.DEEP)
    replies, wrote = walk(Script(getattr(cast, who), is_read_only=is_read_only), ids)

    assert statuses(replies) == dict.fromkeys(READS, 200) | dict.fromkeys(WRITES, status)
    assert not wrote
