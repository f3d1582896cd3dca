"""Opening a round, which freezes its terms, its options and its voters."""

from dataclasses import asdict, dataclass
from datetime import datetime

from django.utils import timezone

from accounts.models import User
from accounts.refusals import Refused
from decisions import access, changes, reminding
from decisions.graph import loading
from decisions.matrix.ranking import Ranking
from decisions.models import Ballot, Decision, Meeting, Phase, Vote
from decisions.review import closing
from decisions.review.ballot import Choice, Column, Kind
from decisions.topics import Topic

# More could not be ranked or scored with any care.
MOST_COMPARED = 20


@dataclass(frozen=True)
class Terms:
    kind: Kind = Kind.PICK
    # The one that consent is asked for.
    option: int | None = None
    is_blind: bool = True
    hides_totals: bool = True
    is_anonymous: bool = False
    # Without one, more than half of the voters.
    quorum: int | None = None
    is_for_attendees: bool = False
    closes_at: datetime | None = None


def open_ballot(*, actor: User, decision_id: int, terms: Terms, site_url: str = "") -> None:
    with changes.edit(decision_id, actor) as change:
        if change.decision.ballots.filter(closed_at=None).exists():
            raise Refused("A vote is already open.")
        _open(change, actor, terms, Ranking(loading.load(change.decision)), site_url)


def repeat(*, actor: User, decision_id: int, round: int, site_url: str = "") -> None:
    """Closes the latest round, and opens one on the same terms with today's options."""
    with changes.edit(decision_id, actor) as change:
        last = change.decision.ballots.first()
        if last is None or last.number != round:
            raise Refused("A newer round has already been opened.")
        # Before hidden scores join it, or a refusal could tell of them and leave the round open.
        ranking = Ranking(loading.load(change.decision))
        if last.closed_at is None:
            closing.require_closer(change, last, actor)
            closing.close(change, last)
        _open(change, actor, _terms_like(last, change.decision), ranking, site_url)


def _terms_like(last: Ballot, decision: Decision) -> Terms:
    meeting = decision.meetings.filter(ended_at=None).first()
    team, present = (len(_voters(decision, each)) for each in (None, meeting))
    # A round keeps only how many could vote: fewer than the team, and no more than are here.
    was_for_some = last.electorate < team and last.electorate <= present
    is_for_attendees = was_for_some and meeting is not None and last.meeting == meeting
    is_majority = last.quorum == _majority(last.electorate)
    closes_at = last.closes_at and timezone.now() + (last.closes_at - last.opened_at)
    if meeting and meeting.deadline == last.closes_at and not meeting.is_overdue:
        closes_at = meeting.deadline
    return Terms(
        kind=Kind(last.kind),
        option=last.options[0].number,
        is_blind=last.is_blind,
        hides_totals=last.hides_totals,
        is_anonymous=last.is_anonymous,
        quorum=None if is_majority else min(last.quorum, team),
        is_for_attendees=is_for_attendees,
        closes_at=closes_at,
    )


def _majority(voters: int) -> int:
    return voters // 2 + 1


def _open(
    change: changes.Change, actor: User, terms: Terms, ranking: Ranking, site_url: str
) -> None:
    decision = change.decision
    meeting = decision.meetings.filter(ended_at=None).first()
    voters = _voters(decision, meeting if terms.is_for_attendees else None)
    quorum = terms.quorum or _majority(len(voters))
    if quorum > len(voters):
        raise Refused(f"The quorum is {quorum}, but only {len(voters)} can vote.")
    criteria = ranking.graph.criteria if terms.kind == Kind.SCORE else ()
    ballot = decision.ballots.create(
        meeting=meeting,
        number=decision.ballots.count() + 1,
        kind=terms.kind,
        options_json=[asdict(each) for each in _options(ranking, terms)],
        criteria_json=[
            asdict(Column(c.id, c.name, c.weight, c.scale, c.wording_version)) for c in criteria
        ],
        electorate=len(voters),
        quorum=quorum,
        # A count that moves as someone votes would give them away.
        is_blind=terms.is_blind or terms.is_anonymous,
        hides_totals=terms.is_blind and terms.hides_totals,
        is_anonymous=terms.is_anonymous,
        opened_by=actor,
        closes_at=terms.closes_at,
        remind_at=terms.closes_at and reminding.moment_before(terms.closes_at),
        site_url=site_url,
    )
    Vote.objects.bulk_create(Vote(ballot=ballot, voter=each) for each in voters)
    change.reach(Phase.REVIEW)
    change.note(f"opened round {ballot.number} of voting: {_described(ballot)}", Topic.PAGE)
    if ballot.closes_at:
        news = f"Your vote is needed by {reminding.when(ballot.closes_at)}"
        reminding.tell(decision, set(voters) - {actor}, news, site_url, "review")


def _voters(decision: Decision, meeting: Meeting | None) -> list[User]:
    people = access.contributors(decision.team_id).filter(is_active=True).order_by("id")
    return list(people.filter(pk__in=meeting.attendees.all()) if meeting else people)


def _options(ranking: Ranking, terms: Terms) -> list[Choice]:
    """In the order in which they were added, which says nothing of their totals."""
    nodes = sorted((each.node for each in ranking.contenders), key=lambda node: node.number)
    if terms.kind == Kind.CONSENT:
        nodes = [node for node in nodes if node.number == terms.option]
        if not nodes:
            raise Refused("Consent is asked for one option on the shortlist that can win.")
    elif len(nodes) < 2:
        raise Refused("A vote needs two options on the shortlist that fail no must-have.")
    elif terms.kind != Kind.PICK and len(nodes) > MOST_COMPARED:
        raise Refused(f"This kind of vote takes {MOST_COMPARED} options. Shorten the shortlist.")
    return [Choice(node.number, node.name, node.description, node.version) for node in nodes]


def _described(ballot: Ballot) -> str:
    traits = ["blind"] * ballot.is_blind + ["anonymous"] * ballot.is_anonymous
    quorum = f"a quorum of {ballot.quorum} in {ballot.electorate}"
    return ", ".join([Kind(ballot.kind).label.lower(), *traits, quorum])
