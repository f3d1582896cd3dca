"""Opening a ballot, voting in it, and closing it."""

from django.utils import timezone

from accounts.models import User
from accounts.refusals import Refused
from decisions import changes
from decisions.graph import loading
from decisions.matrix.ranking import Ranking
from decisions.models import Phase
from decisions.topics import Topic


def open_ballot(*, actor: User, decision_id: int) -> None:
    with changes.edit(decision_id, actor) as change:
        decision = change.decision
        if decision.ballots.filter(closed_at=None).exists():
            raise Refused("A vote is already open.")
        numbers = [standing.node.number for standing in Ranking(loading.load(decision)).contenders]
        if len(numbers) < 2:
            raise Refused("A vote needs two options on the shortlist that fail no must-have.")
        ballot = decision.ballots.create(number=decision.ballots.count() + 1, opened_by=actor)
        ballot.options.set(decision.nodes.filter(number__in=numbers))
        change.reach(Phase.REVIEW)
        change.note(f"opened round {ballot.number} of voting", Topic.PAGE)


def vote(*, actor: User, decision_id: int, round: int, option: int, comment: str) -> None:
    with changes.edit(decision_id, actor) as change:
        ballot = change.decision.ballots.filter(number=round, closed_at=None).first()
        if ballot is None:
            raise Refused("This round has closed, so your vote was not counted.")
        chosen = ballot.options.filter(number=option).first()
        if chosen is None:
            raise Refused("That option is not on this ballot.")
        earlier = ballot.votes.filter(voter=actor).select_related("option").first()
        ballot.votes.update_or_create(voter=actor, defaults={"option": chosen, "comment": comment})
        if earlier:
            replaced = f"{earlier.option.name}\n{earlier.comment}".strip()
            change.note(f"changed their vote in round {round}", Topic.BALLOT, replaced=replaced)
        else:
            change.note(f"voted in round {round}", Topic.BALLOT)


def close_ballot(*, actor: User, decision_id: int) -> None:
    with changes.edit(decision_id, actor) as change:
        close_any(change)


def close_any(change: changes.Change) -> None:
    if change.decision.ballots.filter(closed_at=None).update(closed_at=timezone.now()):
        change.note("closed the vote", Topic.PAGE)
