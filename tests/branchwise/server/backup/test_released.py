"""What the first release stored must open, whole, in every later one.

Commit 4864fee made released.zip, and released.json holds what it showed for that data. Never make
either again. The backup has every kind of ballot, an open blind round, a waived veto and one that
still stands, an outside approver, studies, imported records, and a search under way.
"""

import hashlib
import json
from dataclasses import replace
from pathlib import Path

import pytest
from django.apps import apps
from django.contrib.contenttypes.models import ContentType
from django.db import transaction
from django.test import Client, override_settings
from django.urls import reverse

from branchwise.accounts.models import Team, User
from branchwise.common.valkey import valkey
from branchwise.formats.adrs import writer
from branchwise.llm.models import ActiveModel
from branchwise.runs.models import PromptArchive, Run, Step
from branchwise.server import retention
from branchwise.server.backup import archive, restore, tables
from branchwise.server.folders import Folders
from decisions.domain.ballots import BallotKind
from decisions.log import exporter, importer
from decisions.models import Ballot, Condition, Decision, Gate, Original, Proposal, Record
from research.models import Study
from tests.support import approvals, records, worker
from tests.support.cast import browser_of, room
from tests.support.crawler import Crawler, page_of

BACKUP = Path(__file__).with_name("released.zip")
SHOWN = json.loads(BACKUP.with_suffix(".json").read_text(encoding="utf-8"))
RENAMED = {
    "decisions_hearing": "decisions_gatereview",
    "decisions_seat": "decisions_gatemember",
    "decisions_wording": "decisions_adrsection",
    "research_errand": "research_fetchjob",
}

pytestmark = [pytest.mark.django_db, pytest.mark.slow]


@pytest.fixture(scope="module", autouse=True)
def manifest(django_db_setup, django_db_blocker, tmp_path_factory):
    """Restores it once, inside a transaction that is rolled back after the last test."""
    folder = tmp_path_factory.mktemp("released")
    outer = transaction.atomic()
    outer._from_testcase = True
    with (
        django_db_blocker.unblock(),
        archive.reading(BACKUP) as backup,
        override_settings(SECRET_KEY=backup.secret_key),
        outer,
    ):
        valkey().flushall()
        with pytest.MonkeyPatch.context() as patch:
            # The pool keeps the idle connections of earlier tests.
            patch.setattr(restore, "_require_alone", lambda: None)
            restore.restore(backup, Folders(folder, folder), replace=True)
        ContentType.objects.clear_cache()
        yield backup.manifest
        transaction.set_rollback(True)
    ContentType.objects.clear_cache()


def person(name):
    return User.objects.get(name=name)


def proposal_about(question):
    return Proposal.objects.get(decision__question=question)


def test_no_table_loses_a_row(manifest):
    held = {name: tables.run(f'SELECT count(*) FROM "{name}"')[0][0] for name in tables.names()}
    saved = {RENAMED.get(each.name, each.name): each.rows for each in manifest.tables}
    assert [name for name, rows in saved.items() if held[name] < rows] == []
    assert set(Ballot.objects.values_list("kind", flat=True)) == set(BallotKind)


def test_records_keep_their_number_title_status_and_text():
    assert {
        str(each.number): [
            each.title,
            each.status,
            hashlib.sha256(each.body.encode()).hexdigest()[:16],
        ]
        for each in Record.objects.all()
    } == SHOWN["records"]


def test_the_files_that_were_imported_and_exported_are_recognised():
    for team in Team.objects.filter(records__isnull=False).distinct():
        originals = Original.objects.filter(record__team=team)
        # That release exported each text with its links as they were.
        logged = team.records.exclude(number=None)
        exported = writer.folder(map(exporter.page, logged), name=team.name, tz="UTC")
        for files in ({each.path: each.text for each in originals}, exported):
            placed = importer.plan(team.pk, records.read(files)) if files else []
            assert [(e.entry.file, e.differences) for e in placed if e.fate != "known"] == []


def test_recorded_decisions_keep_their_totals():
    assert {
        each.question: {s.node.name: s.shown_total for s in room(each).ranking.ranked_options}
        for each in Decision.objects.filter(phase="recorded")
    } == SHOWN["totals"]


def test_only_the_readiness_gates_exempt_quick_proposals():
    gates = set(Gate.objects.values_list("heuristic__key", "exempts_quick"))
    assert len(gates) > 1 and {key for key, is_exempt in gates if is_exempt} == {"readiness"}
    assert ("readiness", False) not in gates


def test_a_stored_condition_keeps_its_words_and_finds_the_member_that_it_names():
    condition = Condition.objects.get()
    assert str(condition) == "Load-test it (Max, by 2040-01-31)"
    assert condition.assignee == person("Max")


def test_proposals_keep_their_digests():
    assert [each.digest for each in Proposal.objects.order_by("pk")] == SHOWN["digests"]


@pytest.mark.parametrize("decision_id", [1, 4, 5, 6, 8, 9, 10, 11])
def test_every_page_of_a_decision_opens(decision_id):
    start = f"/decisions/{decision_id}/"
    replies = dict(Crawler(person("Ada")).crawl(start, within=start))
    assert len(replies) > 5
    assert {url: each.status_code for url, each in replies.items() if each.status_code > 200} == {}


def test_expiring_all_that_can_expire_changes_no_history(monkeypatch, caplog):
    def history():
        lasting = map(apps.get_model, f"{retention.HISTORY} {retention.SETTINGS}".split())
        rows = {
            each: list(each.objects.order_by("pk").values())
            for each in lasting
            if each not in (Run, PromptArchive)
        }
        return rows, list(Run.objects.order_by("pk").values_list("calls", "tokens", "cost"))

    def pages():
        run = Run.objects.filter(kind="search", status="finished").earliest("pk")
        about = [run.subject_id, run.params["number"]]
        urls = [reverse("search_report", args=about), reverse("replay", args=about) + "?step=2"]
        urls += [reverse("step", args=[*about, e.pk]) for e in run.steps.filter(status="done")]
        replies = {url: browser.get(url) for url in urls}
        assert {each.status_code for each in replies.values()} == {200} and len(urls) > 3
        return {url: page_of(each).text_content() for url, each in replies.items()}

    def prompts():
        shown = Step.objects.filter(run__kind="search").exclude(status="shelved", calls=0)
        return {each.pk: (each.next_request, each.reply) for each in shown}

    browser = browser_of(person("Ada"))
    before = history(), pages(), prompts()
    in_ten_years = [replace(each, days=-3650) for each in retention.EXPIRIES if each.days]
    monkeypatch.setattr(retention, "EXPIRIES", in_ten_years)
    retention.expire_all()
    assert PromptArchive.objects.exists() and not caplog.records
    assert (history(), pages(), prompts()) == before


def test_every_record_and_study_opens():
    browser = browser_of(person("Ada"))
    for each in [*Record.objects.all(), *Study.objects.all()]:
        assert browser.get(each.get_absolute_url(), follow=True).status_code == 200


def test_a_link_that_was_sent_still_signs():
    proposal = proposal_about("Which CDN?")
    answer = {"digest": proposal.digest, "answer": "approve"}
    browser_of(None).post(f"/sign/{SHOWN['outsider_link']}/", answer)
    assert approvals.phase(proposal) == "recorded"


def test_an_invitation_that_was_sent_still_opens():
    assert Client().get(f"/join/{SHOWN['invitation_link']}/").status_code == 200


def test_an_api_token_still_works():
    reply = Client().get("/api/v1/me", headers={"Authorization": f"Bearer {SHOWN['api_token']}"})
    assert reply.json()["name"] == "Ada"


def test_a_waiver_resumes_a_vetoed_proposal():
    proposal = proposal_about("Which tracer?")
    approvals.sign(person("Vic"), proposal, approvals.Answer.WAIVE)
    assert approvals.phase(proposal) == "approve"


def test_a_search_that_was_under_way_finishes(server):
    ActiveModel.objects.update(url=server.url)
    decision = Decision.objects.get(question="Which build tool?")
    worker.work()
    assert room(decision).ranking.leader
    assert Run.objects.latest("pk").status == Run.Status.FINISHED
