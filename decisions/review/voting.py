"""Casting a vote."""

from dataclasses import asdict

from django.utils import timezone

from accounts.models import User
from accounts.refusals import Refused
from decisions import changes
from decisions.models import Ballot
from decisions.review import counting
from decisions.review.ballot import Answer, Kind, Position
from decisions.review.results import Result
from decisions.topics import Topic


def vote(*, actor: User, decision_id: int, round: int, answer: Answer, comment: str = "") -> None:
    with changes.edit(decision_id, actor) as change:
        ballot = change.decision.ballots.filter(number=round, closed_at=None).first()
        if ballot is None or (ballot.closes_at and ballot.closes_at <= timezone.now()):
            raise Refused("This round has closed, so your vote was not counted.")
        _require_fit(ballot, answer, comment)
        replaced = "" if ballot.is_blind or ballot.is_anonymous else _earlier(ballot, actor)
        if not ballot.votes.filter(voter=actor).update(answer=asdict(answer), comment=comment):
            raise Refused("This round's voters were fixed when it opened, and you are not one.")
        if ballot.is_anonymous:
            # A name and a time in the history could be matched with a moving count.
            change.topics.add(Topic.BALLOT)
        else:
            change.note(f"voted in round {round}", Topic.BALLOT, replaced=replaced)


def _require_fit(ballot: Ballot, answer: Answer, comment: str) -> None:
    if answer.abstains:
        return
    numbers = {each.number for each in ballot.options}
    given = {
        Kind.PICK: {answer.option} - {None},
        Kind.RANK: answer.places.keys(),
        Kind.SCORE: answer.scores.keys(),
        Kind.CONSENT: numbers if answer.position else set(),
    }[Kind(ballot.kind)]
    if not given:
        raise Refused("Give your answer, or abstain.")
    if not numbers.issuperset(given):
        raise Refused("That option is not on this ballot.")
    if answer.position == Position.BLOCK and not comment:
        raise Refused("Say what harm you foresee, so that the team can answer your block.")


def _earlier(ballot: Ballot, voter: User) -> str:
    (tally,) = counting.tallies([ballot], only=voter)
    return "".join(f"{Result(tally).said(cast)}\n{cast.comment}".strip() for cast in tally.casts)
