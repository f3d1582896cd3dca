"""A round of voting. Opening it freezes its terms, options and voters, and closing reveals it."""

from collections.abc import Collection
from dataclasses import asdict, dataclass, replace
from datetime import datetime

from django.db.models import Q, QuerySet
from django.utils import timezone

from branchwise.accounts import access as teams
from branchwise.accounts import digests
from branchwise.accounts.models import Membership, User
from branchwise.common.errors import Refused
from decisions import access, changes, state
from decisions.changes import Area
from decisions.domain.ballots import BallotCriterion, BallotKind, BallotOption
from decisions.domain.decision_rules import DecisionRule
from decisions.domain.ranking import Ranking
from decisions.domain.results import RoundResult
from decisions.models import Ballot, Decision, Meeting, Phase, Vote
from decisions.options import loader
from decisions.review import reminders, round_scores

# More could not be ranked or scored with any care.
MOST_COMPARED = 20


@dataclass(frozen=True)
class RoundTerms:
    kind: BallotKind = BallotKind.PICK
    # The one that consent is asked for.
    option: int | None = None
    is_blind: bool = True
    hides_totals: bool = True
    is_anonymous: bool = False
    # Without one, more than half of the voters.
    quorum: int | None = None
    # With none, those whom the meeting has asked, or else all members.
    voters: tuple[User, ...] = ()
    is_for_attendees: bool = False
    closes_at: datetime | None = None


def usual_terms(loaded: state.DecisionState) -> RoundTerms:
    """Consent where the rule asks for it, or there is nothing to pick between."""
    numbers = [each.node.number for each in loaded.ranking.contenders]
    is_consent = loaded.decision.rule == DecisionRule.CONSENT or len(numbers) < 2
    # The first to be added, since the best would tell of the totals.
    option = min(numbers, default=None)
    return RoundTerms(BallotKind.CONSENT if is_consent else BallotKind.PICK, option)


def open_ballot(*, actor: User, decision_id: int, terms: RoundTerms, site_url: str = "") -> None:
    with changes.edit(decision_id, actor) as change:
        _call_voters(open_round(change, actor, terms, site_url))


def open_round(change: changes.Change, actor: User, terms: RoundTerms, site_url: str) -> Ballot:
    """It tells nobody."""
    if change.decision.ballots.filter(closed_at=None).exists():
        raise Refused("A vote is already open. Close it first.")
    if terms.kind == BallotKind.SCORE and not change.decision.uses_totals:
        raise Refused("This decision does without scores. Pick, rank or ask for consent.")
    return _open(change, actor, terms, Ranking(loader.load_graph(change.decision)), site_url)


def repeat(*, actor: User, decision_id: int, round: int, site_url: str = "") -> None:
    """Closes the latest round, and opens one on the same terms with today's options."""
    with changes.edit(decision_id, actor) as change:
        last = change.decision.ballots.first()
        if last is None or last.number != round:
            raise Refused("A newer round has already been opened.")
        # Before hidden scores join it, or a refusal could tell of them and leave the round open.
        ranking = Ranking(loader.load_graph(change.decision))
        if last.closed_at is None:
            require_closer(change, last, actor)
            close(change, last)
        _call_voters(_open(change, actor, _terms_like(last, change.decision), ranking, site_url))


def reopen(change: changes.Change, actor: User, last: Ballot, closes_at: datetime) -> None:
    """A closed round stays on record. A new one takes over its votes, if they still apply."""
    ranking = Ranking(loader.load_graph(change.decision))
    terms = replace(_terms_like(last, change.decision), closes_at=closes_at)
    ballot = _open(change, actor, terms, ranking, last.site_url)
    if tuple(_options(ranking, terms)) != last.options:
        return
    for each in last.votes.filter(answer__isnull=False, voter__isnull=False):
        ballot.votes.filter(voter=each.voter_id).update(answer=each.answer, comment=each.comment)


def add_voters(ballot: Ballot, people: Collection[User]) -> None:
    Vote.objects.bulk_create((Vote(ballot=ballot, voter=e) for e in people), ignore_conflicts=True)
    _count_voters(ballot)


def remove_voter(ballot: Ballot, person: User) -> None:
    if ballot.is_anonymous:
        # Whether it is allowed would tell whether they have voted.
        raise Refused("An anonymous round keeps its voters. Close it first.")
    if ballot.votes.filter(voter=person, answer__isnull=False).exists():
        raise Refused(f"{person} has answered, and the answer stands.")
    ballot.votes.filter(voter=person).delete()
    _count_voters(ballot)
    if not ballot.electorate:
        raise Refused("Nobody would be left to answer. Ask someone else first.")


def follow_role(*, person: User, **_: object) -> None:
    """Someone who leaves stops counting in open rounds, and counts again if they come back."""
    theirs = Ballot.objects.filter(closed_at=None, votes__voter=person).order_by("decision")
    for decision_id in list(theirs.values_list("decision", flat=True)):
        with changes.change(decision_id, actor=None) as change:
            # One that is due has its result, though the worker has yet to close it.
            for ballot in (e for e in theirs.filter(decision=decision_id) if not is_due(e)):
                before = ballot.quorum, ballot.electorate
                _count_voters(ballot)
                if before != (ballot.quorum, ballot.electorate):
                    news = f"recounted round {ballot.number}, as {person}'s place in the team"
                    change.note(f"{news} changed: {_described(ballot)}", Area.PAGE)


def _count_voters(ballot: Ballot) -> None:
    """A vote that was cast stands, whatever becomes of its voter."""
    votes, decision = ballot.votes, ballot.decision
    places = Membership.objects.filter(team=decision.team_id, user__in=votes.values("voter"))
    able = [each.user_id for each in places if access.takes_part(decision.pk, each)]
    if ballot.is_anonymous:
        # Whether a leaver still counts must not tell whether they have voted.
        ballot.electorate, counted = votes.count(), len(able)
    else:
        votes.update(is_excused=False)
        votes.filter(answer__isnull=True).exclude(voter__in=able).update(is_excused=True)
        ballot.electorate = counted = votes.filter(is_excused=False).count()
    ballot.quorum = max(1, min(ballot.chosen_quorum or _majority(counted), counted))
    ballot.save()


def _terms_like(last: Ballot, decision: Decision) -> RoundTerms:
    meeting = decision.meetings.filter(ended_at=None).first()
    terms = RoundTerms(
        kind=BallotKind(last.kind),
        option=last.options[0].number,
        is_blind=last.is_blind,
        hides_totals=last.hides_totals,
        is_anonymous=last.is_anonymous,
        voters=tuple(last.picked.all()),
        closes_at=last.closes_at and timezone.now() + (last.closes_at - last.opened_at),
    )
    asked = len(_voters(decision, meeting, terms))
    present = len(_voters(decision, meeting, replace(terms, is_for_attendees=True)))
    # A round keeps only how many could vote: fewer than were asked, and no more than are here.
    was_for_some = last.electorate < asked and last.electorate <= present
    return replace(
        terms,
        quorum=last.chosen_quorum and min(last.chosen_quorum, asked),
        is_for_attendees=was_for_some and meeting is not None and last.meeting == meeting,
    )


def _majority(voters: int) -> int:
    return voters // 2 + 1


def _open(
    change: changes.Change, actor: User, terms: RoundTerms, ranking: Ranking, site_url: str
) -> Ballot:
    decision = change.decision
    meeting = decision.meetings.filter(ended_at=None).first()
    voters = _voters(decision, meeting, terms)
    quorum = terms.quorum or _majority(len(voters))
    if quorum > len(voters):
        raise Refused(f"The quorum is {quorum}, but only {len(voters)} can vote.")
    # A written review has one deadline, and sends its own reminders.
    deadline = meeting.deadline if meeting else None
    remind_at = terms.closes_at and reminders.moment_before(terms.closes_at)
    if meeting and meeting.is_overdue:
        raise Refused("The review's deadline has passed. Extend it first.")
    criteria = ranking.graph.criteria if terms.kind == BallotKind.SCORE else ()
    ballot = decision.ballots.create(
        meeting=meeting,
        number=decision.ballots.count() + 1,
        kind=terms.kind,
        options_json=[asdict(each) for each in _options(ranking, terms)],
        criteria_json=[
            asdict(BallotCriterion(c.id, c.name, c.weight, c.scale, c.wording_version))
            for c in criteria
        ],
        electorate=len(voters),
        quorum=quorum,
        chosen_quorum=terms.quorum,
        # A count that moves as someone votes would give them away.
        is_blind=terms.is_blind or terms.is_anonymous,
        hides_totals=terms.is_blind and terms.hides_totals,
        is_anonymous=terms.is_anonymous,
        opened_by=actor,
        closes_at=deadline or terms.closes_at,
        remind_at=None if deadline else remind_at,
        site_url=site_url,
    )
    ballot.picked.add(*voters if terms.voters else ())
    Vote.objects.bulk_create(Vote(ballot=ballot, voter=each) for each in voters)
    change.reach(Phase.REVIEW)
    change.note(f"opened round {ballot.number} of voting: {_described(ballot)}", Area.PAGE)
    return ballot


def _call_voters(ballot: Ballot) -> None:
    if ballot.closes_at:
        voters = set(to_remind(ballot)) - {ballot.opened_by}
        reminders.tell_of_round(ballot, voters, "Your vote is needed")


def to_remind(ballot: Ballot) -> list[User]:
    """Admins see whom each message went to, so an anonymous round reminds every voter."""
    votes = ballot.votes.all() if ballot.is_anonymous else ballot.votes.filter(answer__isnull=True)
    return list(User.objects.filter(pk__in=votes.values("voter")))


def possible_voters(decision: Decision, meeting: Meeting | None) -> QuerySet[User]:
    """The team's members, and the stakeholders whom the meeting has asked."""
    asked = meeting.asked.all() if meeting else User.objects.none()
    may_vote = Q(pk__in=access.contributors(decision.team_id)) | Q(pk__in=asked)
    return access.askable(decision.team_id).filter(may_vote)


def _voters(decision: Decision, meeting: Meeting | None, terms: RoundTerms) -> list[User]:
    people = possible_voters(decision, meeting).order_by("id")
    is_written = bool(meeting and meeting.is_written)
    if terms.voters and not is_written:
        people = people.filter(pk__in=[each.pk for each in terms.voters])
    elif meeting and meeting.reviewers.exists():
        people = people.filter(pk__in=meeting.asked.all())
    if meeting and terms.is_for_attendees and not is_written:
        people = people.filter(pk__in=meeting.attendees.all())
    return list(people)


def _options(ranking: Ranking, terms: RoundTerms) -> list[BallotOption]:
    """In the order in which they were added, which says nothing of their totals."""
    nodes = sorted((each.node for each in ranking.contenders), key=lambda node: node.number)
    if not nodes:
        raise Refused("No option on the shortlist can win yet. Add or restore one first.")
    if terms.kind == BallotKind.CONSENT:
        nodes = [node for node in nodes if node.number == terms.option]
        if not nodes:
            raise Refused("Consent is asked for one option on the shortlist that can win.")
    elif len(nodes) < 2:
        raise Refused("A vote needs two options on the shortlist that fail no must-have.")
    elif terms.kind != BallotKind.PICK and len(nodes) > MOST_COMPARED:
        raise Refused(f"This kind of vote takes {MOST_COMPARED} options. Shorten the shortlist.")
    return [BallotOption(node.number, node.name, node.description, node.version) for node in nodes]


def _described(ballot: Ballot) -> str:
    traits = ["blind"] * ballot.is_blind + ["anonymous"] * ballot.is_anonymous
    quorum = f"a quorum of {ballot.quorum} in {ballot.electorate}"
    return ", ".join([BallotKind(ballot.kind).label.lower(), *traits, quorum])


def is_due(ballot: Ballot) -> bool:
    is_written = ballot.meeting and ballot.meeting.is_written
    return is_due_with(
        ballot, ballot.votes.filter(answer__isnull=False).count() if is_written else None
    )


def is_due_with(ballot: Ballot, answers: int | None) -> bool:
    """A written review with too few `answers` stays open, and blind, for late ones."""
    is_past = ballot.closes_at is not None and ballot.closes_at <= timezone.now()
    return is_past and (answers is None or answers >= ballot.quorum)


def close_ballot(*, actor: User, decision_id: int, round: int) -> None:
    with changes.edit(decision_id, actor) as change:
        for ballot in change.decision.ballots.filter(number=round, closed_at=None):
            require_closer(change, ballot, actor)
            close(change, ballot)
            if ballot.meeting and ballot.meeting.is_written:
                reminders.tell_of_answers(ballot.meeting, f"{actor} closed the answers", actor)


def closers(ballot: Ballot) -> set[int | None]:
    """Besides the admins."""
    chairs = ballot.decision.meetings.filter(ended_at=None).values_list("chair", flat=True)
    return {ballot.opened_by_id, ballot.decision.decider_id, *chairs}


def require_closer(change: changes.Change, ballot: Ballot, actor: User) -> None:
    me = teams.contributor(actor, change.decision.team_id)
    if not me.is_admin and actor.pk not in closers(ballot):
        raise Refused("Whoever opened it, the chair, the decider or an admin closes this vote.")


def close_unless_blind(change: changes.Change) -> None:
    """For a write that can still be refused. Its refusal must not tell of a hidden vote."""
    for ballot in change.decision.ballots.filter(closed_at=None):
        if ballot.is_blind:
            raise Refused("A blind vote is still open. Close it first.")
        close(change, ballot)


def close(change: changes.Change, ballot: Ballot) -> None:
    ballot.closed_at, ballot.remind_at = timezone.now(), None
    ballot.save()
    digests.drop_requests(change.decision)
    if ballot.is_anonymous:
        _forget_voters(ballot)
    (tally,) = state.load_tallies([ballot])
    if ballot.kind == BallotKind.SCORE and tally.has_quorum:
        round_scores.store(ballot, tally)
    change.note(f"closed round {ballot.number}. {RoundResult(tally).sentence}", Area.PAGE)


def _forget_voters(ballot: Ballot) -> None:
    """Written again in an order that follows only from what they say."""
    cast = sorted(ballot.votes.filter(answer__isnull=False).values("answer", "comment"), key=str)
    ballot.votes.all().delete()
    Vote.objects.bulk_create(Vote(ballot=ballot, **each) for each in cast)
