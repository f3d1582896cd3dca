"""A page that pushes have kept up to date is the page that a fetch would bring."""

from datetime import timedelta
from decimal import Decimal

import pytest
from django.utils import timezone

from branchwise.accounts.models import Role
from decisions.approval import proposals
from decisions.domain import meetings as agenda
from decisions.domain.ballots import BallotKind
from decisions.options import comments
from decisions.review import meetings, written
from decisions.web.live import presence, redraws
from tests.support.approvals import gate, propose
from tests.support.open_pages import Room

pytestmark = pytest.mark.slow


@pytest.fixture
def decision(cast):
    return cast.decision({"Kafka": Decimal("6.13"), "SQS": Decimal("9.17")})


@pytest.fixture
def room(decision, monkeypatch):
    return Room(decision, monkeypatch)


def meet(cast, decision, *others, step="read"):
    meetings.start(actor=cast.admin, decision_id=decision.pk, step=agenda.BY_KEY[step])
    for each in (cast.member, cast.viewer, *others):
        meetings.join(actor=each, decision_id=decision.pk)


def go_to(cast, decision, step, closes=None):
    meetings.go_to(
        actor=cast.admin, decision_id=decision.pk, step=agenda.BY_KEY[step], closes=closes
    )


def comment(cast, decision, **more):
    comments.add_comment(actor=cast.member, decision_id=decision.pk, text="Why?", number=1, **more)


def test_a_meeting_keeps_up_for_its_chair_a_voter_a_viewer_and_the_projector(cast, decision, room):
    meet(cast, decision)
    room.open("meeting/", cast.admin, cast.member, cast.viewer)
    room.open("meeting/projector/", cast.admin)
    comment(cast, decision, is_concern=True)
    room.keeps_up()
    cast.open_round(decision, quorum=1)
    cast.vote(decision, cast.member, "Mine", option=2)
    room.keeps_up()
    go_to(cast, decision, "vote")
    room.keeps_up()
    go_to(cast, decision, "reveal", closes=1)
    room.keeps_up()
    go_to(cast, decision, "disputes")
    cast.score(decision, 1, 2, by=cast.member)
    room.keeps_up()
    go_to(cast, decision, "outcome")
    room.keeps_up()
    propose(cast, decision, option=2)
    room.keeps_up()


def test_an_open_panel_keeps_up_with_each_person_s_own_scores(cast, decision, room):
    room.open("compare/1/", cast.admin, cast.member, cast.viewer)
    room.open("tree/1/", cast.member)
    cast.score(decision, 1, "2.50", by=cast.member, reason="Slow")
    room.keeps_up()
    comment(cast, decision)
    room.keeps_up()


def test_every_other_page_keeps_up(cast, decision, room):
    for address in (
        *("document/", "document/?option=1", "comments/", "tree/", "tree/?unfold=all"),
        *("compare/?weights", "matrix/analysis/", "decide/", "decide/?step=propose"),
    ):
        room.open(address, cast.admin)
    cast.score(decision, 1, 2, by=cast.member)
    room.keeps_up()
    comment(cast, decision)
    room.push()
    comments.add_comment(actor=cast.member, decision_id=decision.pk, text="On the question")
    room.keeps_up()
    cast.open_round(decision, kind=BallotKind.RANK, quorum=1)
    cast.vote(decision, cast.admin, places={1: 2, 2: 1})
    room.keeps_up()
    cast.close_round(decision)
    room.keeps_up()


def test_a_written_review_keeps_up(cast, decision, room):
    due = timezone.now() + timedelta(days=2)
    asked = [cast.member, cast.stakeholder]
    written.ask_for_review(actor=cast.admin, decision_id=decision.pk, reviewers=asked, deadline=due)
    room.open("decide/", cast.admin, cast.stakeholder, cast.viewer)
    comment(cast, decision, is_concern=True)
    room.keeps_up()
    cast.vote(decision, cast.stakeholder, option=1)
    cast.close_round(decision)
    room.keeps_up()


def test_a_proposal_reaches_its_author_its_signer_and_onlookers(cast, decision, room):
    gate(cast)
    room.open("decide/", cast.admin, cast.member, cast.stakeholder)
    proposal = propose(cast, decision, option=2)
    room.keeps_up()
    proposals.withdraw(actor=cast.admin, decision_id=decision.pk, digest=proposal.digest)
    room.keeps_up()


def test_a_blind_round_stays_hidden_in_every_frame_but_for_a_voter_s_own_vote(cast, decision, room):
    mia = cast.person("Mia", Role.MEMBER)
    meet(cast, decision, mia, step="vote")
    for address in ("meeting/", "tree/1/", "compare/1/", "document/", "meeting/projector/"):
        room.open(address, cast.member)
    (hers,) = room.open("meeting/", mia)
    cast.open_round(decision, is_anonymous=True)
    cast.vote(decision, cast.member, option=1)
    cast.vote(decision, mia, "Secret reason", option=2)
    room.push()
    comment(cast, decision, is_concern=True)
    room.push()

    seen = {each: "".join(each.frames) for each in room.pages}
    assert [each for each, text in seen.items() if "Secret reason" in text] == [hers]
    assert not any(figure in text for text in seen.values() for figure in ("61.3", "6.13", "91.7"))


def test_people_who_are_alike_share_one_drawing(cast, decision, room):
    crowd = [cast.person(f"Member{place}", Role.MEMBER) for place in range(3)]
    meet(cast, decision, *crowd)
    room.open("meeting/", cast.admin, *crowd)
    go_to(cast, decision, "vote")
    message = room.message()
    assert (len(message["by_reader"]), len(message["frames"])) == (4, 2)


def test_nothing_is_drawn_for_an_outsider_or_at_an_address_that_is_no_page_of_the_room(
    cast, decision, room, monkeypatch, caplog
):
    other = cast.decision(question="Which cache?")
    own = f"http://testserver/decisions/{decision.pk}"
    watches = [f"page  {own}/{page}" for page in ("adr.md", "tree/99/", "nowhere/")]
    watches += [f"page  http://testserver/decisions/{other.pk}/tree/", "nonsense", "page  //["]
    readers = {(cast.member.pk, each) for each in watches}
    readers.add((cast.outsider.pk, f"page  {own}/tree/"))
    monkeypatch.setattr(presence, "readers", lambda _: readers)
    cast.open_round(decision)
    assert room.message()["frames"] == []
    assert not caplog.records


def test_pages_beyond_the_most_drawings_fetch_themselves(cast, decision, room, monkeypatch):
    monkeypatch.setattr(redraws, "MOST_DRAWINGS", 1)
    room.open("comments/", cast.admin, cast.viewer)
    comment(cast, decision)
    message = room.message()
    assert [each.take(message) for each in room.pages] == [True, False]
