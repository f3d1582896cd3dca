"""A list that can grow shows a page of itself, or its action refuses one too many."""

import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from branchwise.accounts import audit, tokens
from branchwise.accounts.models import Invitation, Role
from branchwise.common.errors import Refused
from branchwise.runs.models import Run, Step
from decisions.approval import gates, waits
from decisions.domain.search_settings import PRESETS
from decisions.models import Meeting
from decisions.options import briefs, reasons
from decisions.search.params import SearchParams
from decisions.web.presenters import inbox
from heuristics.models import Version
from tests.support import approvals, records
from tests.support.cast import browser_of
from tests.support.crawler import page_of
from tests.support.studies import Researcher


def fill(row, count, **varying):
    """Stores copies of a row. Each of `varying` is a function of the copy's number."""
    kind = type(row)
    fields = [each for each in kind._meta.concrete_fields[1:] if not each.generated]
    same = {each.attname: getattr(row, each.attname) for each in fields}
    made = (same | {name: value(n) for name, value in varying.items()} for n in range(count))
    return kind.objects.bulk_create(kind(**each) for each in made)


def marked(number):
    return f"Row{number}x"


def people(cast):
    users = fill(cast.member, 60, name=marked, email=lambda n: f"{n}@example.com")
    fill(cast.member.memberships.get(), 60, user_id=lambda n: users[n].pk)
    return reverse("people", args=[cast.team.pk])


def accounts(cast):
    people(cast)
    return reverse("accounts")


def invitations(cast):
    users = fill(cast.member, 60, name=marked, email=lambda n: f"{n}@example.com")
    first = Invitation(team=cast.team, role=Role.MEMBER)
    fill(first, 60, digest=str, created_by_id=lambda n: users[n].pk)
    return reverse("people", args=[cast.team.pk])


def studies(cast):
    fill(Researcher(cast, sources={}).study, 60, question=marked)
    return reverse("studies", args=[cast.team.pk])


def passages(cast):
    study = Researcher(cast).study
    source = study.sources.first()
    fill(source.passages.first(), 200, text=lambda n: "Filler" if n < 140 else marked(n - 140))
    return reverse("source", args=[cast.team.pk, study.pk, source.pk])


def history(cast, subject):
    for number in range(60):
        audit.append(subject, marked(number), team_id=cast.team.pk, actor=None)
    return subject.get_absolute_url()


def study_history(cast):
    return history(cast, Researcher(cast, sources={}).study)


def record_history(cast):
    return history(cast, *records.imported(cast, {"0007-a.md": records.nygard(7, "Tea")}))


def decision_history(cast):
    decision = cast.decision()
    history(cast, decision)
    fill(audit.history(decision).first(), 170, summary=lambda n: "Filler")
    return reverse("document", args=[decision.pk])


def steps(cast):
    decision = cast.decision()
    params = SearchParams(PRESETS["quick"], number=1).to_json()
    run = Run.objects.create(team=cast.team, kind="search", subject_id=decision.pk, params=params)
    first = Step(run=run, inputs={}, status="done")
    fill(first, 230, key=str, title=lambda n: "Filler" if n < 170 else marked(n))
    return reverse("search_report", args=[decision.pk, 1])


def versions(cast):
    briefs.add_starting_gates(cast.team.pk)
    first = Version.objects.filter(heuristic__team=cast.team).first()
    fill(first, 60, number=lambda n: n + 2, note=marked)
    return first.heuristic.get_absolute_url()


def heuristics(cast):
    briefs.add_starting_gates(cast.team.pk)
    first = Version.objects.filter(heuristic__team=cast.team).first()
    made = fill(first.heuristic, 60, key=str)
    content = {"heuristic_id": lambda n: made[n].pk}
    fill(first, 60, **content, content=lambda n: first.content | {"name": marked(n)})
    return reverse("team_gates", args=[cast.team.pk])


LISTS = [people, accounts, invitations, studies, passages, study_history, record_history]


@pytest.mark.parametrize("grow", [*LISTS, decision_history, steps, versions, heuristics])
def test_a_long_list_comes_in_pages_that_leave_nothing_out(cast, grow):
    path, browser = grow(cast), browser_of(cast.admin)
    pages, following = [], [""]
    while following:
        reply = browser.get(path + following[0].partition("#")[0])
        pages.append(set(re.findall(r"Row\d+x", reply.text)))
        following = page_of(reply).xpath("//a[@rel='next']/@href")
    assert max(map(len, pages)) < 60 == sum(map(len, pages)) == len(set.union(*pages))
    assert browser.get(f"{path}?page=x&history=-1&links=999").status_code == 200


def test_home_costs_the_same_however_many_meetings_wait(cast):
    decision, browser = cast.decision(), browser_of(cast.member)

    def queries(count):
        made = fill(decision, count)
        meeting = Meeting(number=1, chair=cast.admin, step="read", step_ends_at=timezone.now())
        fill(meeting, count, decision_id=lambda n: made[n].pk)
        browser.get(cast.team.get_absolute_url())
        with CaptureQueriesContext(connection) as sent:
            reply = browser.get(cast.team.get_absolute_url())
        return len(sent), reply.context["tasks"].rows.paginator.count

    few, many = queries(25), queries(100)
    assert (few[1], many) == (25, (few[0], inbox.MOST_OF_A_KIND))


def test_one_token_too_many_is_refused(cast, monkeypatch):
    monkeypatch.setattr(tokens, "MOST", 1)
    tokens.make(actor=cast.member, name="First")
    with pytest.raises(Refused, match="1 tokens at most"):
        tokens.make(actor=cast.member, name="Second")


def test_one_reason_too_many_is_refused(cast, monkeypatch):
    monkeypatch.setattr(reasons, "MOST", 1)
    about = {"actor": cast.member, "decision_id": cast.decision({"Kafka": 7}).pk, "number": 1}
    reasons.add_reason(is_for=True, text="It replays", **about)
    with pytest.raises(Refused, match="1 reasons at most"):
        reasons.add_reason(is_for=False, text="It costs", **about)


def test_one_gate_too_many_is_refused(cast, monkeypatch):
    briefs.add_starting_gates(cast.team.pk)
    monkeypatch.setattr(gates, "MOST", cast.team.gates.count())
    idle = cast.team.heuristics.exclude(pk__in=cast.team.gates.values("heuristic")).first()
    with pytest.raises(Refused, match="gates at most"):
        gates.add(actor=cast.admin, team_id=cast.team.pk, heuristic_id=idle.pk)


def test_among_too_many_proposals_home_looks_at_a_persons_own_first(cast, monkeypatch):
    monkeypatch.setattr(waits, "MOST_EXAMINED", 1)
    others, own = (
        approvals.proposed(cast, question=each) for each in ("Which cache?", "Which CDN?")
    )
    others.signers.update(user=None)
    (waiting,) = waits.waiting_on(cast.stakeholder.memberships.get())
    assert waiting[0] == own.decision
