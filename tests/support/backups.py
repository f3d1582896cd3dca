"""An instance with something of everything in it, and the means to compare two."""

import json
from datetime import date, timedelta
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import psycopg
from django.utils import timezone
from psycopg.sql import SQL, Identifier

from branchwise.accounts import actions, notifications, tokens
from branchwise.accounts.models import Role
from branchwise.llm import actions as models
from branchwise.llm.models import Provider
from branchwise.runs import archives
from branchwise.server.backup.archive import MANIFEST
from branchwise.server.folders import Folders
from decisions.approval import signer_questions
from decisions.knowledge import actions as knowledge
from decisions.knowledge import inventories
from decisions.log import triggers
from decisions.models import Decision
from decisions.options import comments, scores
from decisions.review import meetings, visits, written
from decisions.search import progress
from heuristics import actions as heuristics
from tests.support import approvals, quick, records, search_runs
from tests.support.code import zipped
from tests.support.studies import Researcher

# A backup in the first format. Every release must restore it, as it is.
FORMAT_1 = Path(__file__).parents[1] / "branchwise" / "server" / "backup" / "format-1.zip"
MODEL_KEY = "sk-kept-under-the-secret-key"
# What COPY's text format gives a meaning to, and what an encoding could lose.
AWKWARD = "Tab\there, \\N, \\.\n\\.\r\nשלום 決定 🌳 'single' \"double\" {a,b}"

SHAPE = """
    SELECT indexdef FROM pg_indexes WHERE schemaname = current_schema()
    UNION ALL SELECT concat_ws(' ', table_name, column_name, udt_name, is_nullable, is_generated)
        FROM information_schema.columns WHERE table_schema = current_schema()
    UNION ALL SELECT concat_ws(' ', conname, convalidated) FROM pg_constraint
        WHERE connamespace = current_schema()::regnamespace AND contype != 'n'
    UNION ALL SELECT concat_ws(' ', tgname, tgenabled) FROM pg_trigger WHERE NOT tgisinternal
"""
SEQUENCES = "SELECT sequencename, last_value FROM pg_sequences WHERE schemaname = current_schema()"
TABLES = "SELECT tablename FROM pg_tables WHERE schemaname = current_schema()"


def furnish(cast, server):
    """Returns a personal token's secret, and a signer."""
    team = {"actor": cast.admin, "team_id": cast.team.pk}
    models.connect(
        actor=cast.admin, provider=Provider.OPENAI, url=server.url, model="scripted", key=MODEL_KEY
    )
    decision = cast.decision({"Kafka": 8, "SQS": 6.5}, context=AWKWARD, must_haves=["EU only"])
    about = {"actor": cast.admin, "decision_id": decision.pk, "text": AWKWARD}
    search_runs.search(decision)
    archives.archive(progress.runs(decision).get().pk, keeps_steps=True)
    cast.hold_vote(decision, {cast.admin: 1, cast.member: 2}, comment=AWKWARD)
    comments.add_comment(number=1, **about)
    meetings.start(actor=cast.admin, decision_id=decision.pk)
    meetings.add_action(owner=cast.member, due_on=date.max, **about)
    scores.add_evidence(number=1, criterion=decision.criteria.first().pk, **about)
    reviewed = cast.decision({"Redis": 8, "Memcached": 7})
    on = {"actor": cast.admin, "decision_id": reviewed.pk}
    deadline = timezone.now() + timedelta(days=30)
    written.ask_for_review(reviewers=[cast.stakeholder], deadline=deadline, note=AWKWARD, **on)
    visits.mark_seen(revision=Decision.objects.get(pk=reviewed.pk).revision, **on)
    Researcher(cast, decision_id=decision.pk).brief()
    (record,) = records.imported(cast, {"0007-a.md": records.nygard(7, "Tea", text=AWKWARD)})
    triggers.add(actor=cast.admin, record_id=record.pk, terms=records.LATENCY)
    records.accepted(cast, question="Which cache?")
    knowledge.add(text=AWKWARD, **team)
    inventories.upload(name="shop.zip", content=zipped({"go.mod": ""}), **team)
    signer = approvals.proposed(cast, question="Which store?").signers.get()
    signer_questions.ask(text=AWKWARD, **approvals.about(signer.proposal, cast.stakeholder))
    approvals.name_approvers(cast, decision, "Sam\nGil <gil@example.com>")
    quick.start(cast, reason=AWKWARD)
    # It is not due, so no running instance syncs it.
    repository = cast.team.repositories.create(url="file:///shop", branch="main", due_at=deadline)
    repository.pull_requests.create(decision=decision, record_number=8, edit=AWKWARD)
    heuristics.begin(**team)
    actions.invite(role=Role.MEMBER, is_reusable=True, **team)
    cast.team.uploads.create(by=cast.admin, reading=AWKWARD)
    notifications.add_webhook(actor=cast.outsider, team_id=cast.other_team.pk, url=server.root)
    secret = tokens.make(actor=cast.admin, name="Kept")
    # Its number is then the last one given out, and in no row.
    tokens.make(actor=cast.admin, name="Revoked")
    cast.admin.tokens.get(name="Revoked").delete()
    return secret, approvals.link_token(signer)


def embedded(running):
    sockets = Folders(running.data, running.data).postgres_sockets
    return psycopg.connect(host=str(sockets), user="branchwise", dbname="postgres", autocommit=True)


def contents(cursor):
    """Every row, with its generated columns, and what else a restore must bring back."""

    def rows(query):
        cursor.execute(query)
        return sorted(cursor.fetchall(), key=repr)

    cursor.execute("SET timezone = 'UTC'")
    found = {"shape": rows(SHAPE), "sequences": rows(SEQUENCES)}
    for (table,) in rows(TABLES):
        found[table] = rows(SQL("SELECT whole::text FROM {} whole").format(Identifier(table)))
    return found


def manifest(path):
    with ZipFile(path) as parts:
        return json.loads(parts.read(MANIFEST))


def rewritten(path, target, parts=None, **fields):
    """A copy with sound checksums, and these parts and manifest fields in place of its own."""
    changed = {MANIFEST: json.dumps(manifest(path) | fields), **(parts or {})}
    with ZipFile(path) as old, ZipFile(target, "w", ZIP_DEFLATED) as new:
        for name, content in ({name: old.read(name) for name in old.namelist()} | changed).items():
            if content is not None:
                new.writestr(name, content)
    return target
