"""A vote takes ten queries in all, and brings every open page up to date."""

from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone
from lxml import html

from branchwise.accounts.models import Delivery, Event
from decisions.domain.ballots import BallotKind
from decisions.domain.meetings import BY_KEY
from decisions.review import meetings, written
from decisions.review.rounds import RoundTerms
from decisions.web.live import publisher, pushes
from tests.support.cast import browser_of
from tests.support.open_pages import Room

# The session and its user, the transaction's start and end, the receipt, the lock, the ballot, the
# vote, the audit trail, and the count for the room.
QUERIES = 10
COUNTED = '//*[@id="tally" or @id="ballot-turnout" or @id="review-answers" or @id="review-quorum"]'
ANSWERS = '//*[starts-with(@id, "answer-of-")]'
VISIBILITIES = {"blind": {}, "hands": {"is_blind": False}, "anonymous": {"is_anonymous": True}}


class Voting:
    def __init__(self, cast, monkeypatch, after_commit):
        self.cast, self.after_commit = cast, after_commit
        self.decision = cast.decision({"Kafka": 7, "Rabbit": 6})
        self.room, self.messages = Room(self.decision, monkeypatch), []
        monkeypatch.setattr(pushes, "send", lambda _, message: self.messages.append(message))

    def start(self, place, **terms):
        cast, about = self.cast, {"actor": self.cast.admin, "decision_id": self.decision.pk}
        if place == "written":
            written.ask_for_review(
                reviewers=[cast.admin, cast.member, cast.stakeholder],
                deadline=timezone.now() + timedelta(days=1),
                terms=RoundTerms(option=1, **terms),
                **about,
            )
            return
        if place == "meeting":
            meetings.start(step=BY_KEY["vote"], **about)
        cast.open_round(self.decision, option=1, **terms)

    def vote(self, voter, key="a", choice=1):
        """Gives its queries. Each kind of round reads its own fields."""
        fields = {"option": choice, "position": "agree", f"place_{choice}": 1, "comment": "<Safe>"}
        fields |= {f"score_{choice}_{each.pk}": "7" for each in self.decision.criteria.all()}
        browser, url = browser_of(voter), reverse("vote", args=[self.decision.pk, 1])
        with CaptureQueriesContext(connection) as queries, self.after_commit(execute=True):
            assert browser.post(url, fields, headers={"X-Form-Key": key}).status_code == 204
        return len(queries)


@pytest.fixture
def voting(cast, monkeypatch, django_capture_on_commit_callbacks):
    monkeypatch.setattr(publisher, "_is_burst_of_votes", lambda _: False)
    return Voting(cast, monkeypatch, django_capture_on_commit_callbacks)


def counts_on(page):
    found = page.xpath(f".{COUNTED} | .{ANSWERS}")
    return [(each.items(), each.text_content().split()) for each in found]


@pytest.mark.parametrize(
    ("place", "address", "kind", "visibility"),
    [
        ("alone", "tree/", "pick", "hands"),
        ("alone", "tree/?unfold=all", "rank", "hands"),
        ("alone", "decide/", "score", "anonymous"),
        ("meeting", "meeting/", "pick", "blind"),
        ("meeting", "meeting/", "score", "hands"),
        ("meeting", "meeting/", "rank", "anonymous"),
        ("written", "decide/", "consent", "hands"),
        ("written", "decide/", "rank", "blind"),
        ("written", "decide/", "pick", "anonymous"),
    ],
)
def test_a_vote_takes_ten_queries_and_updates_the_count_on_an_open_page(
    cast, voting, place, address, kind, visibility
):
    voting.start(place, kind=BallotKind(kind), **VISIBILITIES[visibility])
    (page,) = voting.room.open(address, cast.admin)
    before, voter = counts_on(page.page), cast.stakeholder if place == "written" else cast.member

    queries = [voting.vote(voter, "first"), voting.vote(voter, "changed", choice=2)]

    # An anonymous vote leaves no line in the audit trail.
    assert queries == [QUERIES - (visibility == "anonymous")] * 2
    assert [page.take(each) for each in voting.messages] == [True, True]
    assert before != counts_on(page.page) == counts_on(page._fetch())


def test_the_last_answer_of_a_written_review_also_queues_the_mail_to_its_leader(
    cast, voting, settings
):
    voting.start("written")
    settings.SENDS_MAIL = True
    *others, last = map(voting.vote, (cast.admin, cast.member, cast.stakeholder))
    assert (others, last) == ([QUERIES] * 2, QUERIES + 2)
    assert Delivery.objects.get().user == cast.admin


def test_a_show_of_hands_sends_only_the_new_voice(cast, voting):
    voting.start("alone", is_blind=False)
    for each in (cast.admin, cast.member):
        voting.vote(each)
    frame = html.fromstring(voting.messages[-1]["frame"])
    assert frame.xpath("li/@id") == [f"voice-{cast.member.pk}"]


def test_a_burst_of_votes_is_sent_as_one(cast, monkeypatch, django_capture_on_commit_callbacks):
    voting, later = Voting(cast, monkeypatch, django_capture_on_commit_callbacks), set()
    monkeypatch.setattr(publisher, "BURST_GAP_MS", 600_000)
    monkeypatch.setattr(publisher, "publish_votes_soon", later.add)
    voting.start("alone", is_blind=False)
    for key, each in enumerate((cast.admin, cast.member, cast.admin)):
        voting.vote(each, str(key))
    publisher.publish(*later, after_vote=True)
    first, rest = (html.fromstring(each["frame"]) for each in voting.messages)
    assert (rest.get("data-from"), len(rest.xpath("li"))) == (first.get("data-to"), 2)


def test_a_vote_brings_along_a_change_that_was_not_sent_yet(cast, voting):
    voting.start("alone")
    voting.vote(cast.admin)
    cast.add(voting.decision, "Pulsar")
    voting.vote(cast.member)
    frame = html.fromstring(voting.messages[-1]["frame"])
    assert set(frame.get("data-topics").split()) == {"graph", "ballot"}
    assert "2 of 2 voted" in frame.text_content()


def test_a_vote_that_is_sent_again_counts_once_even_after_the_close(cast, voting):
    voting.start("alone")
    voting.vote(cast.member, "same")
    cast.close_round(voting.decision)
    voting.vote(cast.member, "same")
    assert Event.objects.filter(summary="voted in round 1").count() == 1
