"""Gates, proposals and answers, as tests make them."""

from decisions.approval import approvers, gates, people, proposals, questions, sign_offs
from decisions.approval.sign_offs import SignerReply
from decisions.domain.meetings import Factor
from decisions.models import Gate, GateMember, SignOff
from decisions.options import briefs
from heuristics.models import Heuristic
from tests.support.cast import browser_of, room

Answer = SignOff.Answer


def gate(cast, key="readiness", gate_members=None, **rules):
    """Switches it on if need be. `seats` holds people's names by duty, or by a route's name."""
    briefs.add_starting_gates(cast.team.pk)
    ids = {"actor": cast.admin, "team_id": cast.team.pk}
    heuristic = Heuristic.objects.get(team=cast.team, key=key)
    found = Gate.objects.filter(heuristic=heuristic).first()
    found = found or gates.add(heuristic_id=heuristic.pk, **ids)
    named_members = {
        (duty, "") if duty in GateMember.Duty.values else (GateMember.Duty.REVIEWER, duty): [
            people.read(name, cast.team.pk) for name in names
        ]
        for duty, names in (gate_members or {}).items()
    }
    gates.configure(gate_id=found.pk, gate_members=named_members, **ids, **{"is_on": True, **rules})
    return found


def voted(cast, votes=(1, 1), scores=None, **brief):
    """With no votes the first gate says REVIEW, and with both against it says VETO."""
    decision = cast.decision(scores or {"Kafka": 8, "Kinesis": 7, "SQS": 5}, **brief)
    if votes:
        cast.hold_vote(decision, dict(zip((cast.admin, cast.member), votes, strict=True)))
    return decision


def proposed(cast, votes=(1, 1), scores=None, rationale="", **brief):
    return propose(cast, voted(cast, votes, scores, **brief), rationale=rationale)


def propose(cast, decision, option=1, rationale="", by=None):
    """A rationale comes with all that passing over the top option needs."""
    grounds = {"factors": [Factor.TEAM], "trade_offs": "Less speed."} if rationale else {}
    return proposals.propose(
        actor=by or cast.admin,
        decision_id=decision.pk,
        option=option,
        rationale=rationale,
        **grounds,
    )


def name_approvers(cast, decision, line, by=None):
    named = people.read_all(line, cast.team.pk)
    approvers.add(actor=by or cast.admin, decision_id=decision.pk, named=named)


def submit(cast, decision, checkpoint="explore"):
    return proposals.submit(actor=cast.member, decision_id=decision.pk, checkpoint=checkpoint)


def answer(cast, decision, option=0, **answers):
    questions.answer(actor=cast.member, decision_id=decision.pk, option=option, answers=answers)


def sign(signer, proposal, answer=Answer.APPROVE, comment="Because.", **more):
    reply = SignerReply(proposal.digest, answer, comment, **more)
    sign_offs.sign(actor=signer, decision_id=proposal.decision_id, reply=reply)


def link_token(signer):
    """Of a new link, as a mail would bring it."""
    return signer.issue_link().split("/")[-2]


def hand_over(cast, signer, proposal, to):
    sign(signer, proposal, Answer.HAND_OVER, successor=people.read(to, cast.team.pk))


def about(proposal, actor):
    return {"actor": actor, "decision_id": proposal.decision_id, "digest": proposal.digest}


def phase(proposal):
    return room(proposal.decision).decision.phase


def gates_page(user, decision):
    return browser_of(user).get(f"/decisions/{decision.pk}/decide/?step=propose").text


def home_page(cast, user):
    return browser_of(user).get(f"/teams/{cast.team.pk}/").text
