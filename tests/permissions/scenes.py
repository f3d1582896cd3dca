"""What a team has when its routes are tried. Each scene gives the values that its rows name."""

import hashlib
from dataclasses import asdict, replace
from datetime import date, timedelta
from decimal import Decimal

from django.utils import timezone

from branchwise.accounts import actions, first_admin, notifications, tokens
from branchwise.accounts.models import Role
from branchwise.accounts.password_resets import Reset
from branchwise.catalogue import actions as topics
from branchwise.catalogue import files
from branchwise.catalogue.views import EXAMPLE
from branchwise.common.errors import version_of
from branchwise.formats import serialization
from branchwise.llm import endpoints
from branchwise.llm.models import Installation
from branchwise.runs.models import Run
from decisions.approval import outcomes
from decisions.approval.conditions import NewCondition
from decisions.domain import agent_work
from decisions.domain.meetings import MeetingOutcome
from decisions.exchange.sheets import importer
from decisions.log import triggers
from decisions.models import ActionItem, Condition, Decision, Evidence
from decisions.options import comments, nodes, pictures, reasons, scores, weights
from decisions.repositories import conflicts
from decisions.review import meetings, written
from decisions.search import suggestions
from decisions.state import DecisionState
from decisions.web.forms.compare import SheetForm
from heuristics import actions as heuristic_actions
from heuristics.files import native
from research import changes
from research.actions import studies
from research.method.entries import EntryKind, Offer, OfferKind, Question
from research.method.limits import Limits, Mode
from tests.support import api_calls, approvals, quick, records, repositories, search_runs
from tests.support.cast import PASSWORD, browser_of
from tests.support.code import zipped
from tests.support.studies import SOURCES, Researcher

MODEL = {"provider": "openai", "url": "{model_url}", "model": "another"}
SIGN_IN = {"login": "{email}", "password": PASSWORD}
TOPIC = {"text": EXAMPLE, "version": 0}
HEURISTIC = {"file": "{heuristic}", "previewed": "{digest}", "ticked": 0}
DECIDER = {"decider": "{user_id}", "complexity": "low"}
SHEET = {"text": "Option,Fun\nWeight,1\nPulsar,4", "previewed": "{digest}"}
FACT = {"fact-0-workflows_mapped": 3}
RETROSPECT = {"title": "Old", "choice": "SQS", "rationale": "Cheap", "decided_on": "2020-01-01"}
FINDING = {
    "source": "{source_id}",
    "quotation": "The hosting of a broker can be managed or our own.",
    "claim": "We can choose.",
    "bearing": "informs",
    "about": "{gap}",
}
RESEARCH_LIMITS = {
    f"{name}-{part}" if part else name: each
    for name, value in asdict(Limits()).items()
    for part, each in (value if isinstance(value, dict) else {"": value}).items()
}


def server(side):
    # While it is under way, no page asks the hub for a model's size.
    Installation.objects.get_or_create(pk=1)
    return {"first_team_id": side.first_team.pk, "model_url": endpoints.active().url}


def account(side):
    tokens.make(actor=side.admin, name=side.admin.name)
    return {
        "token": _invitation(side).token,
        "setup_token": first_admin.path().split("/")[2],
        "token_id": side.admin.tokens.first().pk,
        "email": side.member.email,
    }


def people(side):
    kim, gone = (side.person(f"{name}{len(side.marker)}", Role.VIEWER) for name in ("kim", "gus"))
    actions.deactivate(actor=side.admin, user_id=gone.pk)
    return {"user_id": kim.pk, "deactivated_id": gone.pk, "token": Reset(kim).path.split("/")[2]}


def team(side):
    notifications.add_webhook(url=f"https://{side.marker}.example/hook", **_in_team(side))
    tree = browser_of(side.admin).get(f"/decisions/{_decision(side).pk}/tree.json").content
    return {
        "invitation_id": _invitation(side).pk,
        "webhook_id": side.team.webhooks.get().pk,
        "tree_file": ("tree.json", tree),
    }


def catalogue(side):
    kept, removed = (
        topics.save(
            text=EXAMPLE.replace("Office", name).replace("ferns", side.marker), **_in_team(side)
        )
        for name in ("Hall", "Roof")
    )
    topics.set_retired(name=removed.name, is_retired=True, **_in_team(side))
    offer = files.read(EXAMPLE).options[0].name
    return _about(_decision(side)) | {
        "topic": kept.name,
        "removed_topic": removed.name,
        "offer": offer,
    }


def gates(side):
    edited = replace(heuristic_actions.shipped()["scope"], name=side.marker)
    heuristic_actions.take_in(definitions=[edited], **_in_team(side))
    text = native.write(replace(edited, id="imported"))
    return {
        "gate_id": side.team.gates.get().pk,
        "heuristic_id": side.team.gates.get().heuristic_id,
        "draft_id": side.team.drafts.get().pk,
        "heuristic": ("a.yaml", text),
        "digest": hashlib.sha256(text).hexdigest(),
    }


def gate_off(side):
    ids = gates(side)
    side.team.gates.update(is_on=False)
    return ids


def brief(side):
    decision = _decision(side, must_haves=[side.marker])
    suggestions.request(text=side.marker, name="Notes", **_on(side, decision))
    return _about(decision) | {
        "must_have_id": decision.must_haves.get().pk,
        "suggestion_id": decision.suggestions.create(text=f"{side.marker} again").pk,
    }


def options(side):
    decision = _decision(side, must_haves=[side.marker])
    parked = side.add(decision, "Parked")
    nodes.park(number=parked, reason=side.marker, **_on(side, decision))
    nodes.critique(number=1, name="Too dear", description="", **_on(side, decision))
    return _about(decision) | {"parked": parked}


def legwork(side):
    """An agent has worked on it, and no person has."""
    decision = side.decision(
        {side.marker: None, "SQS": None}, side.marker, must_haves=[side.marker]
    )
    written = api_calls.legwork(side.admin, decision, side.marker)
    claims = agent_work.claims(DecisionState(decision).ranking, 1)
    return _about(decision) | written | {"claims": claims[0].key}


def set_aside(side):
    """An agent has removed its rows and parked an option, and another option is pinned."""
    ids = legwork(side)
    on = {"actor": api_calls.agent_of(side.admin), "decision_id": ids["decision_id"]}
    decision = side.team.decisions.get(pk=ids["decision_id"])
    parked = nodes.critique(number=1, name="Too dear", description="", **on).number
    nodes.park(number=parked, reason=side.marker, **on)
    decision.nodes.filter(number=1).update(is_pinned=True)
    decision.criteria.filter(pk=ids["criterion_id"]).update(is_retired=True)
    decision.must_haves.update(is_retired=True)
    return ids | {"parked": parked}


def search(side):
    decision = _decision(side)
    run = search_runs.start(decision)
    return _about(decision) | {"search": 1, "step_id": run.steps.earliest("id").pk}


def comparison(side):
    decision = _decision(side)
    on, criterion = _on(side, decision), _about(decision)["criterion_id"]
    decision.criteria.exclude(pk=criterion).update(is_retired=True)
    comment = comments.add_comment(number=1, text=side.marker, is_concern=True, **on)
    scores.add_evidence(number=1, criterion=criterion, text=side.marker, **on)
    weights.propose(weights={criterion: Decimal(3)}, reason=side.marker, **on)
    sheet = SheetForm(SHEET)
    assert sheet.is_valid()
    return _about(decision) | {
        "comment_id": comment.pk,
        "evidence_id": Evidence.objects.latest("id").pk,
        "reweighting_id": decision.reweightings.get().pk,
        "digest": importer.preview(
            actor=side.admin, decision=decision, **sheet.cleaned_data
        ).digest,
    }


def dispute(side):
    decision = _decision(side, must_haves=[side.marker])
    side.answer(decision, 1, "pass", by=side.admin)
    side.answer(decision, 1, "fail", by=side.member)
    return {"decision_id": decision.pk, "must_have_id": decision.must_haves.get().pk}


def meeting(side):
    decision = _decision(side)
    meetings.start(**_on(side, decision))
    side.hold_vote(decision, {side.member: 1}, comment=side.marker)
    meetings.add_action(text=side.marker, owner=side.member, due_on=date.max, **_on(side, decision))
    decision.meetings.get().attendees.clear()
    return _about(decision) | {
        "round": 1,
        "step": "read",
        "item_id": ActionItem.objects.latest("id").pk,
    }


def action_done(side):
    ids = meeting(side)
    ActionItem.objects.filter(pk=ids["item_id"]).update(is_done=True)
    return ids


def written_review(side):
    decision = _decision(side)
    reviewer = side.person(f"rex{len(side.marker)}", Role.MEMBER)
    other = side.person(f"roy{len(side.marker)}", Role.MEMBER)
    asked = {"reviewers": [reviewer, other], "deadline": timezone.now() + timedelta(days=1)}
    written.ask_for_review(note=side.marker, **asked, **_on(side, decision))
    decision.refresh_from_db()
    return _about(decision) | {"reviewer_id": reviewer.pk, "revision": decision.revision}


def postponed(side):
    decision = _decision(side)
    on = _on(side, decision)
    meetings.start(**on)
    outcomes.conclude(outcome=MeetingOutcome.POSTPONE, note=side.marker, until=date.max, **on)
    return _about(decision)


def writing(side):
    decision = _decision(side)
    draft = decision.adr_sections.create(option=0, part="context", draft=side.marker)
    triggers.plan(terms=replace(records.LATENCY, metric=side.marker), **_on(side, decision))
    on = _on(side, decision)
    reason = reasons.add_reason(number=1, is_for=True, text=side.marker, **on)
    return _about(decision) | {
        "reason_id": reason.pk,
        "reason_version": version_of(reason.text),
        "name": pictures.add(content=b"GIF89a", **on).removeprefix("pictures/"),
        "picture_file": ("flow.gif", b"GIF87a"),
        "field": "context",
        "part": "context",
        "version": draft.version,
        "trigger_id": decision.triggers.get().pk,
    }


def vetoed(side):
    approvals.gate(side, "scope")
    decision = side.decision(question=side.marker)
    approvals.answer(side, decision, workflows_mapped="54")
    approvals.submit(side, decision)
    return _about(decision)


def awaiting_by_mail(side):
    return awaiting(side)


def awaiting(side):
    decision = _decision(side)
    Decision.objects.filter(pk=decision.pk).update(decider=side.member)
    approvals.gate(
        side, gate_members={"approver": [], "veto_holder": ["Guest <guest@example.com>"]}
    )
    path = pictures.add(content=b"GIF89a", **_on(side, decision))
    Decision.objects.filter(pk=decision.pk).update(context=f"![The flow]({path})")
    proposal = approvals.propose(side, decision, by=side.member)
    signer = proposal.signers.get(user=None)
    return _about(decision) | {
        "question_id": proposal.questions.create(signer=signer, text=side.marker).pk,
        "name": path.removeprefix("pictures/"),
        "digest": proposal.digest,
        "signer_id": signer.pk,
        "token": approvals.link_token(signer),
    }


def with_approver(side):
    decision = _decision(side)
    approver = decision.approvers.create(name=side.marker, email="guest@example.com")
    return _about(decision) | {"approver_id": approver.pk}


def approved(side):
    proposal = approvals.proposed(side, question=side.marker)
    return _about(proposal.decision) | {"digest": proposal.digest}


def with_condition(side):
    approvals.gate(side, gate_members={"approver": [side.admin.email]}, author_may_sign=True)
    proposal = approvals.proposed(side, question=side.marker)
    approvals.sign(side.admin, proposal, conditions=[NewCondition(side.marker, "Max", date.max)])
    condition = proposal.sign_offs.get().conditions.get()
    return {"decision_id": proposal.decision_id, "condition_id": condition.pk}


def condition_met(side):
    ids = with_condition(side)
    Condition.objects.filter(pk=ids["condition_id"]).update(is_done=True)
    return ids


def quick_proposal(side):
    approvals.gate(side, "security")
    decision = quick.start(side, title=side.marker)
    return {"decision_id": decision.pk, "accept_on": str(quick.in_days(3))}


def asked_to_object(side):
    return {"decision_id": quick.start(side, by=side.member, title=side.marker).pk}


def objected(side):
    decision = quick.start(side, by=side.member, title=side.marker)
    quick.object_to(decision, side.admin, side.marker)
    return {"decision_id": decision.pk}


def recorded(side):
    record = records.accepted(side, question=side.marker)
    return _about(record.decision) | {"record_id": record.pk}


def log(side):
    files = {"0007-a.md": records.nygard(7, side.marker, more="![A](a.png)"), "a.png": side.marker}
    (record,) = records.imported(side, files)
    terms = replace(records.LATENCY, metric=side.marker, window_days=0)
    trigger = triggers.add(actor=side.admin, record_id=record.pk, terms=terms)
    ids = {"record_id": record.pk, "trigger_id": trigger.pk}
    triggers.add_reading(actor=side.admin, value=Decimal(900), **ids)
    name, text = "0008-b.md", records.nygard(8, f"{side.marker} again")
    upload = side.team.uploads.create(
        by=side.admin, reading=serialization.to_json(records.read({name: text}))
    )
    return ids | {
        "import_id": record.originals.get().made_by_id,
        "digest": record.pictures["a.png"],
        "written_id": api_calls.written_down(side, side.marker).pk,
        "original_id": record.originals.get().pk,
        "upload_id": upload.pk,
        "adr_file": (name, text.encode()),
    }


def repository(side):
    (record,) = records.imported(side, {"0007-a.md": records.nygard(7, side.marker)})
    found = repositories.with_conflict(record, endpoints.active().url)
    conflict = found.conflicts.get()
    return {
        "repository_id": found.pk,
        "record_id": record.pk,
        "conflict_id": conflict.pk,
        "seen": conflicts.sides(conflict).digest,
        "git_url": f"{endpoints.active().url}/another.git",
    }


def new_study(side):
    return _study(_scribe(side))


def system(side):
    records.imported(side, {"0001-a.md": records.madr(side.marker)})
    fact = side.team.facts.create(text=side.marker, source=side.marker)
    return {
        "key": f"fact {fact.pk}",
        "inventory_id": side.team.inventories.create(name=side.marker).pk,
        "zip_file": ("shop.zip", zipped({"go.mod": ""})),
        "decision_id": _decision(side).pk,
    }


def failed_study(side):
    researcher = _scribe(side)
    studies.choose_mode(mode=Mode.FOCUSED, **researcher.ids)
    Run.objects.filter(team=side.team).update(status=Run.Status.FAILED, reason=side.marker)
    return _study(researcher)


def study(side):
    researcher = _scribe(side).brief().go_on()
    with changes.change(researcher.id, side.admin) as found:
        notebook = found.notebook
        question = notebook.write(notebook.questions, Question(side.marker))
        offer = notebook.write(notebook.offers, Offer(OfferKind.MUST_HAVE, side.marker))
    return _study(researcher) | {
        "place": notebook.place.value,
        "entry_id": notebook.verified[0].id,
        "gap": notebook.topics_of_kind(EntryKind.GAP)[0].id,
        "question": question.id,
        "offer": offer.id,
    }


def common(side):
    return {"team_id": side.team.pk, "user_id": side.member.pk, "number": 1, "file_format": "dot"}


def link_token(side):
    """Of a proposal that no scene is about."""
    gate = approvals.gate(side, gate_members={"approver": ["Guest <guest@example.com>"]})
    proposal = approvals.propose(side, _decision(side))
    gate.gate_members.all().delete()
    return approvals.link_token(proposal.signers.get())


def _in_team(side):
    return {"actor": side.admin, "team_id": side.team.pk}


def _on(side, decision):
    return {"actor": side.admin, "decision_id": decision.pk}


def _invitation(side):
    return actions.invite(role=Role.ADMIN, is_reusable=True, **_in_team(side))


def _decision(side, **brief):
    return side.decision({side.marker: 8, "SQS": 7}, question=side.marker, **brief)


def _about(decision):
    criterion = decision.criteria.earliest("id").pk
    return {"decision_id": decision.pk, "criterion_id": criterion, "cell": f"cell-1-{criterion}"}


def _scribe(side):
    sources = {side.marker: SOURCES["Handbook"]}
    return Researcher(
        side, sources, question=f"Kafka for {side.marker}?", decision_id=_decision(side).pk
    )


def _study(researcher):
    source = researcher.study.sources.earliest("id")
    return _about(researcher.study.decision) | {"study_id": researcher.id, "source_id": source.pk}
