"""A script that calls the API, and the records that it calls about."""

from datetime import date
from decimal import Decimal

from django.test import Client

from branchwise.accounts import tokens
from decisions.domain.triggers import Category, TriggerTerms
from decisions.log import past_decisions, triggers

ROOT = "/api/v1"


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
