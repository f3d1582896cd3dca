"""The example that the first screen offers: one copy to play with, and one that is signed.

Its people are invented. Their accounts are inactive, have no password and belong to no team.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from datetime import timedelta
from decimal import Decimal
from functools import cache
from pathlib import Path
from typing import Any

from django.contrib.auth.hashers import make_password
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from branchwise.accounts import access as teams
from branchwise.accounts.models import Membership, Role, User
from branchwise.common import locks
from branchwise.formats import data_files
from decisions import changes
from decisions.approval import approvers, conditions, drafts, proposals, sign_offs
from decisions.approval.people import named_user
from decisions.changes import Area
from decisions.domain import facts
from decisions.domain.ballots import VoteAnswer
from decisions.domain.graph import ROOT, Origin
from decisions.domain.meetings import MeetingConclusion, MeetingOutcome, Reasons
from decisions.domain.option_details import Profile, Risk
from decisions.domain.snapshot import SectionKind
from decisions.domain.triggers import Category, TriggerTerms
from decisions.log import triggers
from decisions.models import Decision, Node, Phase, SignOff
from decisions.options import briefs, comments, graph, loader, requirements
from decisions.review import meetings, rounds, votes
from decisions.search import progress

# By first name.
People = dict[str, User]


@cache
def _script() -> Any:
    return data_files.read(Path(__file__).with_suffix(".yaml"))


# The copy to play with.


def open_copy(*, actor: User, team_id: int) -> Decision:
    """A team has one at a time."""
    teams.contributor(actor, team_id)
    with locks.held(f"example of team {team_id}"):
        return _still_open(team_id).filter(revisits=None).last() or create(
            actor=actor, team_id=team_id
        )


@transaction.atomic
def create(*, actor: User, team_id: int) -> Decision:
    script, people = _script(), _people()
    created = briefs.create(actor=actor, team_id=team_id, **script["brief"])
    with changes.edit(created.pk, actor) as change:
        change.decision.is_example = True
        change.move_to(Phase.EXPLORE)
        _grow(change.decision.nodes.get(number=ROOT), script["options"], people)
        _discuss(change.decision, script["threads"], people)
    # Fit stands for them all, so they are not offered as rows.
    requirements.take(actor=actor, decision_id=created.pk, left_out=requirements.lines(created))
    change.decision.refresh_from_db()
    return change.decision


@transaction.atomic
def put_away(*, actor: User, team_id: int) -> None:
    """It leaves every list. What people wrote in it stays at its address."""
    teams.contributor(actor, team_id)
    for decision in _still_open(team_id):
        with changes.edit(decision.pk, actor) as change:
            progress.require_no_search(change.decision)
            for ballot in decision.ballots.filter(closed_at=None):
                rounds.close(change, ballot)
            why = Reasons("The example was put away.")
            meetings.end(change, MeetingConclusion(MeetingOutcome.REWORK, actor.name, why))
            change.decision.ending = Decision.Ending.WITHDRAWN
            change.note("put the example away", Area.PAGE)


def _still_open(team_id: int) -> QuerySet[Decision]:
    own = Decision.objects.filter(team=team_id, is_example=True, ending="")
    return own.exclude(phase=Phase.RECORDED).order_by("id")


def _people() -> People:
    """All teams share them. An address with no @ can be neither mailed nor typed into a form."""
    names = _script()["people"]
    found = User.objects.filter(is_invented=True)
    if len(found) < len(names):
        fixed = {"is_invented": True, "is_active": False, "password": make_password(None)}
        new = (User(name=each, email=each.lower().replace(" ", "."), **fixed) for each in names)
        User.objects.bulk_create(new, ignore_conflicts=True)
        found = found.all()
    return {each.name.split()[0]: each for each in found}


def _grow(parent: Node, options: list[dict[str, Any]], people: People) -> None:
    decision = parent.decision
    for option in options:
        node = graph.add_node(
            parent,
            name=option["name"],
            description=option["description"],
            origin=Origin.EXAMPLE,
            parked_reason=option.get("parked", ""),
            profile=_profile(*option["risk"]) if "risk" in option else None,
        )
        criteria = {each.name: each for each in decision.criteria.all()}
        source = {"node_version": node.version, "origin": Origin.EXAMPLE}
        scores = zip(criteria.values(), option.get("scores", []), strict=False)
        for criterion, (value, reason) in scores:
            node.scores.create(criterion=criterion, value=value, reason=reason, **source)
        checks = zip(decision.must_haves.all(), option.get("checks", []), strict=False)
        for must_have, (result, reason) in checks:
            node.checks.create(must_have=must_have, result=result, reason=reason, **source)
        for side in ("for", "against"):
            if side in option:
                node.reasons.create(is_for=side == "for", text=option[side], origin=Origin.EXAMPLE)
        for name, text in option.get("facts", {}).items():
            fact = facts.read(text, loader.criterion(criteria[name]))
            parts = {"text": fact.text, "amount": fact.amount, "unit": fact.unit}
            node.facts.create(criterion=criteria[name], **parts)
        for name, (by, title, text) in option.get("evidence", {}).items():
            on = {"criterion": criteria[name], "added_by": people[by]}
            node.evidence.create(text=text, source=title, **on)
        _grow(node, option.get("refinements", []), people)


def _profile(risk: str, mitigation: str) -> dict[str, Any]:
    return asdict(Profile(risks=(Risk(risk, mitigation),), author="the example"))


def _discuss(decision: Decision, threads: list[dict[str, Any]], people: People) -> None:
    for thread in threads:
        option = decision.nodes.get(name=thread["option"]) if "option" in thread else None
        about = {"part": thread.get("part", "options"), "option": option}
        (by, text), *replies = thread["said"]
        first = decision.comments.create(
            author=people[by], text=text, passage=thread.get("passage", ""), **about
        )
        for by, text in replies:
            decision.comments.create(author=people[by], text=text, first=first, **about)


# The copy that the invented people took to its end, by the actions that real people use.


def signed_copy(*, actor: User, team_id: int) -> Decision:
    """It is made when someone first asks for it, since that takes a second."""
    teams.contributor(actor, team_id)
    with locks.held(f"example of team {team_id}"):
        if made := Decision.objects.filter(team=team_id, decider__is_invented=True).first():
            return made
        ending, people = _script()["ending"], _people()
        with _in_team(people, team_id):
            decision = create(actor=people[ending["decider"]], team_id=team_id)
            numbers = dict(decision.nodes.values_list("name", "number"))
            _write_up(decision, ending, people, numbers)
            _review(decision, ending, people, numbers)
            _sign(decision, ending, people, numbers)
        return decision


@contextmanager
def _in_team(people: People, team_id: int) -> Iterator[None]:
    """Actions take only teammates. It is undone before the commit, so nobody else ever sees it."""
    invented = User.objects.filter(is_invented=True)
    invented.update(is_active=True)
    Membership.objects.bulk_create(
        Membership(team_id=team_id, user=each, role=Role.MEMBER) for each in people.values()
    )
    yield
    Membership.objects.filter(user__in=invented).delete()
    invented.update(is_active=False)


def _write_up(decision: Decision, ending: Any, people: People, numbers: dict[str, int]) -> None:
    decider, choice = people[ending["decider"]], numbers[ending["choice"]]
    for part, text in ending["sections"].items():
        drafts.write(
            actor=decider,
            decision_id=decision.pk,
            option=choice,
            part=SectionKind(part),
            text=text,
            version=None,
        )
    for category, metric, threshold, unit, days in ending["triggers"]:
        terms = TriggerTerms(
            Category(category), metric, threshold=Decimal(threshold), unit=unit, window_days=days
        )
        triggers.plan(actor=decider, decision_id=decision.pk, terms=terms)


def _review(decision: Decision, ending: Any, people: People, numbers: dict[str, int]) -> None:
    decider, pk = people[ending["decider"]], decision.pk
    meetings.start(actor=decider, decision_id=pk, voters=[people[by] for by in ending["votes"]])
    rounds.open_ballot(actor=decider, decision_id=pk, terms=rounds.RoundTerms())
    for by, (option, why) in ending["votes"].items():
        answer = VoteAnswer(option=numbers[option])
        votes.vote(actor=people[by], decision_id=pk, round=1, answer=answer, comment=why)
    rounds.close_ballot(actor=decider, decision_id=pk, round=1)
    said = ending["concern"]
    concern = comments.add_comment(
        actor=people[said["by"]],
        decision_id=pk,
        number=numbers[ending["choice"]],
        text=said["text"],
        is_concern=True,
    )
    comments.close_concern(
        actor=decider, decision_id=pk, comment_id=concern.pk, note=said["overruled"]
    )


def _sign(decision: Decision, ending: Any, people: People, numbers: dict[str, int]) -> None:
    decider, signature = people[ending["decider"]], ending["signature"]
    signer = people[signature["by"]]
    approvers.add(actor=decider, decision_id=decision.pk, named=[named_user(signer)])
    proposal = proposals.propose(
        actor=decider,
        decision_id=decision.pk,
        option=numbers[ending["choice"]],
        rationale=ending["rationale"],
    )
    text, owner, days = signature["condition"]
    due_on = timezone.localdate() + timedelta(days=days)
    condition = conditions.NewCondition(text, people[owner].name, due_on)
    reply = sign_offs.SignerReply(
        proposal.digest, SignOff.Answer.APPROVE, signature["comment"], [condition]
    )
    sign_offs.sign(actor=signer, decision_id=decision.pk, reply=reply)
