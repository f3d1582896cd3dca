"""Every route about a team or a decision, for every kind of person."""

import re
from datetime import date

import pytest
from django.urls import URLResolver, get_resolver

from branchwise.accounts import actions
from branchwise.accounts.models import Event, Role
from decisions.approval import proposals
from decisions.approval.conditions import NewCondition
from decisions.domain.search_settings import PRESETS
from decisions.log import triggers
from decisions.models import ActionItem, Evidence, SignerQuestion
from decisions.options import comments, reasons, scores
from decisions.review import meetings
from decisions.search import actions as search
from heuristics import actions as heuristics
from research.actions import notebook
from research.method.entries import EntryKind
from tests.support.approvals import proposed, sign
from tests.support.cast import browser_of
from tests.support.records import LATENCY, imported, nygard
from tests.support.repositories import with_conflict
from tests.support.studies import Researcher

SECRET = "Project Nightjar"
PRIVATE = ("/teams/", "/decisions/", "/records/", "/model")

# Enough to get any of the forms past validation, so that it is the permission that refuses.
FIELDS = {
    **dict.fromkeys(
        ["name", "question", "statement", "reason", "comment", "rationale", "text"], "Text"
    ),
    **dict.fromkeys(["version", "weight", "round", "option", "acceptable_from", "based_on"], 1),
    "decision_type": "data_model",
    "template": "data_model",
    "normalisation": "none",
    "strategy": "layered",
    "others": 2,
    "preset": "quick",
    "checkpoint": "explore",
    "has_held_up": "yes",
    "role": "admin",
    "answer": "approve",
    "digest": "0",
    "kind": "pick",
    "visibility": "all",
    "step": "vote",
    "outcome": "reject",
    "mode": "deep",
    "place": "mode",
    "trust": "business",
    "note": "Text",
    **dict.fromkeys(["why", "metric", "title", "choice"], "Text"),
    **dict.fromkeys(["threshold", "window_days", "value", "level"], 1),
    "category": "scale",
    "item": "options",
    "status": "deprecated",
    "decided_on": "2020-01-01",
}


def routes(patterns=None, prefix="/"):
    for each in patterns or get_resolver().url_patterns:
        if isinstance(each, URLResolver):
            yield from routes(each.url_patterns, prefix + str(each.pattern))
        else:
            yield prefix + str(each.pattern)


@pytest.fixture
def urls(cast, model):
    decision = cast.decision({SECRET: 8, "B": 7}, question=SECRET, must_haves=[SECRET])
    cast.hold_vote(decision, {cast.admin: 1})
    run = search.start(actor=None, decision_id=decision.pk, settings=PRESETS["quick"])
    comment = comments.add_comment(actor=cast.admin, decision_id=decision.pk, number=1, text=SECRET)
    meetings.start(actor=cast.admin, decision_id=decision.pk)
    about = {"actor": cast.admin, "decision_id": decision.pk, "text": SECRET}
    meetings.add_action(owner=cast.admin, due_on=date.max, **about)
    scores.add_evidence(number=1, criterion=decision.criteria.first().pk, **about)
    study = Researcher(
        cast, {SECRET: f"All about {SECRET}."}, question=SECRET, decision_id=decision.pk
    )
    study.do(notebook.add_topic, kind=EntryKind.GAP, text=SECRET)
    link = actions.invite(actor=cast.admin, team_id=cast.team.pk, role=Role.ADMIN, is_reusable=True)
    (record,) = imported(cast, {"0007-a.md": nygard(7, SECRET)})
    signer = proposed(cast, question=SECRET).signers.get()
    signed = proposed(cast)
    sign(cast.stakeholder, signed, conditions=[NewCondition(SECRET, "Max", date.max)])
    repository = with_conflict(record, model.url)
    values = {
        "team_id": cast.team.pk,
        "decision_id": decision.pk,
        "criterion_id": decision.criteria.first().pk,
        "must_have_id": decision.must_haves.first().pk,
        "invitation_id": link.pk,
        "user_id": cast.member.pk,
        "heuristic_id": cast.team.heuristics.first().pk,
        "gate_id": cast.team.gates.get().pk,
        "draft_id": heuristics.begin(actor=cast.admin, team_id=cast.team.pk).pk,
        "webhook_id": cast.team.webhooks.create().pk,
        "signer_id": signer.pk,
        "question_id": SignerQuestion.objects.create(
            proposal=signer.proposal, signer=signer, text=SECRET
        ).pk,
        "condition_id": signed.sign_offs.get().conditions.get().pk,
        "approver_id": decision.approvers.create(name=SECRET, email="gil@example.com").pk,
        "reweighting_id": decision.reweightings.create(author=cast.admin, weights={}).pk,
        "comment_id": comment.pk,
        "suggestion_id": decision.suggestions.create(text=SECRET).pk,
        "item_id": ActionItem.objects.get().pk,
        "evidence_id": Evidence.objects.get().pk,
        "study_id": study.id,
        "source_id": study.study.sources.get().pk,
        "entry_id": 1,
        "inventory_id": cast.team.inventories.create(name=SECRET).pk,
        "record_id": record.pk,
        "repository_id": repository.pk,
        "conflict_id": repository.conflicts.get().pk,
        "import_id": record.originals.get().made_by_id,
        "digest": "0" * 64,
        "original_id": record.originals.get().pk,
        "trigger_id": triggers.add(actor=cast.admin, record_id=record.pk, terms=LATENCY).pk,
        "upload_id": cast.team.uploads.create(by=cast.admin, reading=SECRET).pk,
        "reason_id": reasons.add_reason(number=1, is_for=True, **about).pk,
        "field": "context",
        "name": "a.png",
        "part": "context",
        "step": "read",
        "round": 1,
        "search": 1,
        "step_id": run.steps.first().pk,
        "number": 1,
        "file_format": "svg",
    }
    private = [route for route in routes() if route.startswith(PRIVATE)]
    return [re.sub(r"<\w+:(\w+)>", lambda name: str(values[name[1]]), route) for route in private]


@pytest.mark.parametrize(("who", "status"), [("outsider", 404), (None, 401)])
def test_someone_outside_the_team_reads_and_changes_nothing(cast, urls, who, status):
    visitor = browser_of(who and getattr(cast, who))
    events = Event.objects.count()
    for url in urls:
        for reply in (visitor.get(url), visitor.post(url, FIELDS)):
            assert SECRET not in reply.text, url
            assert reply.status_code in (status, 405) or url == "/model/builtin/", url
    assert len(urls) > 40
    assert Event.objects.count() == events


@pytest.mark.parametrize("who", ["viewer", "stakeholder"])
def test_those_who_only_read_change_nothing(cast, urls, who):
    reader = browser_of(getattr(cast, who))
    events = Event.objects.count()
    for url in urls:
        assert reader.post(url, FIELDS).status_code < 500, url
    assert Event.objects.count() == events


@pytest.mark.parametrize("who", ["admin", "member", "stakeholder", "viewer"])
@pytest.mark.parametrize("is_frozen", [False, True])
def test_everyone_in_the_team_can_open_every_tab(cast, who, is_frozen):
    decision = cast.decision({SECRET: 8, "B": None}, must_haves=["EU only"])
    cast.hold_vote(decision, {cast.admin: 1})
    if is_frozen:
        proposals.propose(actor=cast.admin, decision_id=decision.pk, option=1, rationale="")
    reader = browser_of(getattr(cast, who))
    for tab in [
        "tree/",
        "tree/0/",
        "tree/1/",
        "compare/",
        "compare/2/",
        "decide/",
        "decide/?step=propose",
        "document/",
    ]:
        assert SECRET in reader.get(f"{decision.get_absolute_url()}{tab}").text, tab
    assert "No study yet" in reader.get(f"{decision.get_absolute_url()}studies/").text
    assert "EU only" in reader.get(f"{decision.get_absolute_url()}compare/").text


def test_a_forbidden_decision_looks_like_a_missing_one(cast):
    decision = cast.decision()
    outsider = browser_of(cast.outsider)
    forbidden = outsider.get(f"/decisions/{decision.pk}/tree/")
    missing = outsider.get(f"/decisions/{decision.pk + 1}/tree/")
    assert (forbidden.status_code, forbidden.text) == (missing.status_code, missing.text)


def test_another_teams_search_finds_nothing_of_ours(cast):
    cast.decision({"Kafka": 5}, question=SECRET)
    assert SECRET in browser_of(cast.viewer).get(f"/teams/{cast.team.pk}/log/?q=kafka").text
    assert (
        SECRET
        not in browser_of(cast.outsider).get(f"/teams/{cast.other_team.pk}/log/?q=kafka").text
    )
