"""Casting a vote in an open round."""

from collections.abc import Iterator
from contextlib import contextmanager

from branchwise.accounts import digests
from branchwise.accounts.models import User
from branchwise.common.errors import Refused
from branchwise.formats import serialization
from decisions import access, changes, state
from decisions.changes import Area
from decisions.domain.ballots import BallotKind, CastVote, Position, VoteAnswer
from decisions.domain.results import RoundResult
from decisions.models import Ballot
from decisions.review import reminders, rounds

# A whole room votes at once, and Django would take longer to write this than PostgreSQL to run it.
CAST = "UPDATE decisions_vote SET answer = %s, comment = %s, revision = %s WHERE id = %s"


def vote(
    *, actor: User, decision_id: int, round: int, answer: VoteAnswer, comment: str = ""
) -> None:
    with voting(actor, decision_id, round) as (change, own):
        vote_in(change, own, answer=answer, comment=comment)


@contextmanager
def voting(
    actor: User, decision_id: int, round: int
) -> Iterator[tuple[changes.Change, access.OwnBallot]]:
    """Opens the change, for a caller that needs the ballot to read the answer."""
    with changes.change(decision_id, actor, permission=None) as change:
        own = access.own_ballot(actor, change.decision, round)
        change.require_editable()
        yield change, own


def vote_in(
    change: changes.Change, own: access.OwnBallot, *, answer: VoteAnswer, comment: str
) -> None:
    ballot = own.ballot
    if ballot.closed_at or rounds.is_due_with(ballot, own.answers):
        raise Refused("This round has closed, so your vote was not counted.")
    _require_fit(ballot, answer, comment)
    if own.vote_id is None:
        raise Refused("This round's voters were fixed when it opened, and you are not one.")
    # A name and a time could be matched with a moving count, so an anonymous vote leaves neither.
    revision = 0 if ballot.is_anonymous else change.decision.revision + 1
    change.write(CAST, [serialization.to_json(answer), comment, revision, own.vote_id], Area.BALLOT)
    if not ballot.is_anonymous:
        change.note(f"voted in round {ballot.number}", replaced=_earlier(own))
        if change.actor:
            digests.drop_answered(change.decision, change.actor)
    if own.review and own.answer is None and own.answers == ballot.electorate - 1:
        news = "Everyone has answered, so you can close the review"
        reminders.tell_leaders(own.review, news, change.actor)


def _require_fit(ballot: Ballot, answer: VoteAnswer, comment: str) -> None:
    if answer.abstains:
        return
    numbers = {each.number for each in ballot.options}
    given = {
        BallotKind.PICK: {answer.option} - {None},
        BallotKind.RANK: answer.places.keys(),
        BallotKind.SCORE: answer.scores.keys(),
        BallotKind.CONSENT: numbers if answer.position else set(),
    }[BallotKind(ballot.kind)]
    if not given:
        raise Refused("Give your answer, or abstain.")
    if not numbers.issuperset(given):
        raise Refused("That option is not on this ballot.")
    if answer.position == Position.BLOCK and not comment:
        raise Refused("Say what harm you foresee, so that the team can answer your block.")


def _earlier(own: access.OwnBallot) -> str:
    if own.answer is None or own.ballot.is_blind:
        return ""
    cast = CastVote(state.read_answer(own.answer))
    return f"{RoundResult(state.tally_of(own.ballot)).said(cast)}\n{own.comment}".strip()
