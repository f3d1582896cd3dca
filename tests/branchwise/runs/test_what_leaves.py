"""Walks every workflow's prompts, for people's names and for votes that are not to be known."""

import json
import re
from decimal import Decimal

import pytest
from django.conf import settings

from branchwise.accounts.models import Membership, Role
from branchwise.runs.models import Step
from decisions.approval import drafts, questions
from decisions.domain.ballots import BallotKind
from decisions.knowledge import questions as clarifying
from decisions.knowledge import suggestions as describing
from decisions.log import answers
from decisions.models import AdrTemplate
from decisions.options import comments, criteria, facts
from decisions.search import suggestions
from decisions.search.params import NodeAction
from research.actions import checks
from tests.support import approvals, records, search_runs
from tests.support.studies import Researcher
from tests.support.worker import work

# A member, someone who has left, an approver from outside, and an imported record's decider.
NAMED = "Zofia Quarles, @zofia, Ignatius, Perpetua (pv@example.com) and Thaddeus Okonkwo"
NAMES = ["zofia", "quarles", "ignatius", "perpetua", "pv@", "thaddeus", "okonkwo"]
HIDDEN = ["unsigned remark", "unseen remark", "median of", "voted for", "scores lowest"]
QUESTION = "Which Kafka queue carries our orders?"


def vote_anonymously(cast, decision, **answer):
    kind = BallotKind.SCORE if "scores" in answer else BallotKind.PICK
    cast.open_round(decision, kind=kind, is_anonymous=True, quorum=1)
    cast.vote(decision, cast.member, "An unsigned remark on the Kafka queue for orders.", **answer)
    return cast.close_round(decision)


def log_records(cast, template):
    AdrTemplate.objects.create(team=cast.team, text=template)
    earlier = cast.decision({"Kafka": 8, "SQS": 5}, QUESTION, context=f"{NAMED} run Kafka.")
    cast.open_round(earlier, is_anonymous=True, quorum=1)
    cast.vote(earlier, cast.member, "An unsigned remark on the Kafka queue for orders.", option=2)
    cast.vote(earlier, cast.admin, option=1)
    cast.vote(earlier, cast.team.memberships.get(user__name="Zofia Quarles").user, option=1)
    cast.close_round(earlier)
    assert "unsigned remark" in records.accepted(cast, earlier).body
    text = records.madr("Kafka queue for orders", deciders="Thaddeus Okonkwo")
    records.imported(cast, {"0007-a.md": text.replace("Orders must", f"{NAMED} say orders must")})


def discussed(cast):
    gone = cast.person("Ignatius", Role.MEMBER)
    decision = cast.decision({"Kafka": None, "SQS": None}, QUESTION, context=f"{NAMED} asked.")
    ids = {"actor": cast.admin, "decision_id": decision.pk}
    said = comments.add_comment(**ids | {"actor": gone}, number=1, text=f"{NAMED} run Kafka.")
    Membership.objects.filter(user=gone).delete()
    approvals.name_approvers(cast, decision, "Perpetua Vance <pv@example.com>")
    criteria.add_must_have(statement="Zofia can run it", **ids)
    rows = list(decision.criteria.values_list("pk", flat=True))
    facts.set_fact(number=1, criterion_id=rows[0], text=f"Yes, say {NAMED}", **ids)
    vote_anonymously(cast, decision, scores={1: dict.fromkeys(rows, Decimal(7))})
    cast.open_round(decision, quorum=1)
    cast.vote(decision, cast.member, "A signed remark.", option=1)
    cast.close_round(decision)
    cast.open_round(decision, hides_totals=False)
    cast.vote(decision, cast.member, "An unseen remark on Kafka.", option=1)
    return decision, said


@pytest.mark.parametrize("template", ["", "## Notes\n\n{{ context }}\n\n{{ dissent }}"])
def test_no_workflow_sends_a_name_or_a_hidden_vote(cast, model, template):
    cast.person("Zofia Quarles", Role.MEMBER)
    log_records(cast, template)
    decision, said = discussed(cast)
    ids = {"actor": cast.admin, "decision_id": decision.pk}

    for action in (NodeAction.SCORE, NodeAction.CRITIQUE, NodeAction.REFINE, NodeAction.EXPAND):
        search_runs.ask(cast.admin, decision, action, 1)
    suggestions.request(text=f"{NAMED} need replay.", name="Notes", **ids)
    clarifying.request(**ids)
    describing.request(actor=cast.admin, team_id=cast.team.pk)
    drafts.ask_for_drafts(option=1, site_url="http://testserver", **ids)
    answers.ask(actor=cast.admin, team_id=cast.team.pk, question=f"{QUESTION} Ask Quarles.")
    sources = {"Notes": f"{NAMED} found that Kafka can retain old events."}
    Researcher(cast, sources, question=QUESTION, decision_id=decision.pk).to_closure()
    checks.check(at=f"comment-{said.pk}", **ids)
    approvals.gate(cast, "scope")
    questions.suggest(actor=cast.admin, decision_id=cast.decision(context=NAMED).pk, option=0)
    work()

    called = Step.objects.filter(calls__gt=0).values_list("run__kind", flat=True)
    assert set(called) == set(settings.RUN_WORKFLOWS)
    sent = json.dumps(model.requests).lower()
    assert re.findall("|".join([*NAMES, *HIDDEN]), sent) == []
    assert "person 1" in sent and "a signed remark" in sent
