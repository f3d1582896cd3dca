"""A script that calls the API, and the records that it calls about."""

from contextlib import contextmanager
from copy import copy
from datetime import date
from decimal import Decimal
from functools import cache

from django.db import transaction
from django.test import Client

from branchwise.accounts import tokens
from decisions.domain.triggers import Category, TriggerTerms
from decisions.log import past_decisions, triggers
from decisions.options import comments, reasons, scores
from tests.support.quick import in_days

ROOT = "/api/v1"
TRIGGER = {"category": "scale", "metric": "Orders", "threshold": 9, "window_days": 1}
# Each write about a decision, with a valid body. "{criterion_id}" stands for that id.
LEGWORK = {
    "write_document": {"context": "We grew.", "option": 1, "consequences": "One more server."},
    "plan_trigger": TRIGGER,
    "drop_trigger": {},
    "ask_for_review": {"reviewers": ["{user_id}"]},
    "add_criterion": {"name": "Fun", "weight": 1},
    "edit_criterion": {"weight": 2},
    "remove_criterion": {},
    "restore_criterion": {},
    "add_must_have": {"statement": "EU only"},
    "remove_must_have": {},
    "restore_must_have": {},
    "add_option": {"name": "Pulsar"},
    "edit_option": {"description": "Three brokers."},
    "add_critique": {"name": "Too slow"},
    "park_option": {"reason": "Too dear"},
    "restore_option": {},
    "assess_option": {"scores": [{"criterion_id": "{criterion_id}", "value": 3}]},
    "add_reason": {"is_for": True, "text": "We know it."},
    "edit_reason": {"text": "We run it."},
    "remove_reason": {},
    "add_evidence": {"criterion_id": "{criterion_id}", "text": "9 ms"},
    "remove_evidence": {},
    "add_comment": {"text": "Hm", "option": 1, "criterion_id": "{criterion_id}"},
    "add_reply": {"text": "Quite"},
}
OF_THE_TEAM = {
    "create_decision": {"question": "Which cache?"},
    "create_quick_proposal": {"title": "Use Ruff", "reason": "Fast", "accept_on": str(in_days(3))},
    "create_record": {"title": "Use SQS", "context": "We grew.", "decision": "It is cheap."},
    "add_trigger": TRIGGER,
    "add_reading": {"value": 1},
}
# These write nothing while there is nothing to restore.
RESTORING = {"restore_criterion", "restore_must_have", "restore_option"}


class Script:
    def __init__(self, user, **options):
        self.secret = user and tokens.make(
            actor=user, name=f"Script {user.tokens.count()}", **options
        )
        headers = {"Authorization": f"Bearer {self.secret}"} if user else {}
        self.client = Client(headers=headers, enforce_csrf_checks=True)

    def get(self, path, **query):
        return self.client.get(ROOT + path, query)

    def post(self, path, body=None):
        return self.client.post(ROOT + path, body or {}, content_type="application/json")

    def read(self, path, **query):
        return _succeeded(self.get(path, **query))

    def send(self, path, /, **body):
        return _succeeded(self.post(path, body))

    def listed(self, path, field, **query):
        return [each[field] for each in self.read(path, **query)["items"]]


def _succeeded(reply):
    assert reply.status_code in (200, 201), reply.text
    return reply.json()


@cache
def described():
    return Script(None).read("/openapi.json")


@contextmanager
def rolled_back():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def agent_of(user):
    agent = copy(user)
    agent.is_agent = True
    return agent


def legwork(user, decision, text):
    """Their agent writes one of each thing that `LEGWORK` names. It gives their ids."""
    on = {"actor": agent_of(user), "decision_id": decision.pk}
    criterion = decision.criteria.create(name=text, weight=0).pk
    terms = TriggerTerms(Category.SCALE, text, threshold=Decimal(1))
    return {
        "criterion": text,
        "criterion_id": criterion,
        "must_have_id": decision.must_haves.get().pk,
        "reason_id": reasons.add_reason(number=1, is_for=True, text=text, **on).pk,
        "evidence_id": scores.add_evidence(number=1, criterion=criterion, text=text, **on).pk,
        "comment_id": comments.add_comment(text=text, **on).pk,
        "trigger_id": triggers.plan(terms=terms, **on).pk,
    }


def refusal(reply):
    return reply.status_code, reply.json()["detail"]


def written_down(cast, title="Keep orders in PostgreSQL", **more):
    fields = {"decided_on": date(2024, 3, 1), "choice": "PostgreSQL", "rationale": "We know it."}
    return past_decisions.write_down(
        actor=cast.admin, team_id=cast.team.pk, title=title, **fields | more
    ).record


def watch(cast, record, metric="p95 latency", **more):
    fields = more if "due_on" in more else {"threshold": Decimal(400), "unit": "ms", **more}
    terms = TriggerTerms(Category.PERFORMANCE, metric, **fields)
    return triggers.add(actor=cast.admin, record_id=record.pk, terms=terms)
