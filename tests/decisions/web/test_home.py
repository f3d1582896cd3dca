"""The home page, the top bar's box, and starting a decision."""

import re
from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone
from django.utils.html import strip_tags

from decisions.models import Ballot, Decision, GateReview, SignOff
from decisions.web.presenters import open_decisions
from decisions.web.presenters.decision import DecisionPresenter
from decisions.web.views import home
from tests.support.approvals import proposed, sign
from tests.support.cast import browser_of, room

SCORES = {"Kafka": 8, "Kinesis": 7}


def read(cast, path="", user=None):
    reply = browser_of(user or cast.viewer).get(f"{cast.team.get_absolute_url()}{path}")
    assert reply.status_code == 200
    return " ".join(re.sub("<[^>]*>|[\u2066-\u2069]", "", reply.text).split())


def test_a_draft_waits_for_its_decider(cast):
    cast.decision()
    assert re.search("Waiting for Ada to take it further .* Draft", read(cast))


def test_no_page_waits_for_a_decider_who_has_left(cast):
    decision = cast.decision(SCORES)
    browser, address = browser_of(cast.viewer), f"/decisions/{decision.pk}/document/"
    assert "Any member decides" not in strip_tags(browser.get(address).text)
    decision.decider.memberships.all().delete()
    assert "to take it further" not in read(cast)
    assert "Any member decides" in strip_tags(browser.get(address).text)


def test_a_vote_names_those_who_have_yet_to_vote_and_its_deadline(cast):
    decision = cast.decision(SCORES)
    cast.open_round(decision)
    cast.vote(decision, cast.admin, option=1)
    Ballot.objects.update(closes_at=timezone.now().replace(2090, 3, 3, 17, 0))
    assert "Waiting for Max to vote · until Fri 3 Mar, 17:00 UTC Voting" in read(cast)


def test_an_anonymous_vote_names_nobody(cast):
    decision = cast.decision(SCORES)
    cast.person("Nia", "member")
    cast.open_round(decision, is_anonymous=True)
    cast.vote(decision, cast.admin, option=1)
    assert "Waiting for 2 of 3 to vote" in read(cast)


def test_a_large_vote_names_a_few(cast):
    for name in ("Nia", "Pat", "Quinn"):
        cast.person(name, "member")
    cast.open_round(cast.decision(SCORES))
    assert "Waiting for Ada, Max, Nia and 2 more to vote" in read(cast)


def test_a_vote_that_all_have_cast_waits_to_be_closed(cast):
    decision = cast.decision(SCORES)
    cast.open_round(decision)
    for voter in (cast.admin, cast.member):
        cast.vote(decision, voter, option=1)
    assert "to close the vote" in read(cast)


def test_a_proposal_names_who_must_answer_and_says_when_they_are_late(cast):
    proposed(cast, votes=())
    GateReview.objects.update(due_at=timezone.now() - timedelta(hours=1))
    assert re.search("for Sam to answer · overdue since .* Waiting for approval", read(cast))


@pytest.mark.parametrize(("answer", "label"), [("veto", "Vetoed"), ("changes", "Sent back")])
def test_a_returned_proposal_shows_as_such_until_the_team_votes_again(cast, answer, label):
    proposal = proposed(cast, votes=())
    sign(cast.stakeholder, proposal, SignOff.Answer(answer))
    assert re.search(f"to mend it and propose again .* {label}", read(cast))
    assert DecisionPresenter(room(proposal.decision).decision).status.label == label
    cast.open_round(proposal.decision)
    assert label not in read(cast)


def test_an_accepted_decision_leaves_the_home_page(cast):
    sign(cast.stakeholder, proposed(cast, votes=()))
    assert "Nothing is open right now" in read(cast)


def test_open_decisions_are_paged_with_the_latest_first(cast, monkeypatch):
    monkeypatch.setattr(home, "DECISIONS_SHOWN", 2)
    for number in range(3):
        cast.decision(question=f"Question {number}?")
    shown = [re.findall(r"Question (\d)", read(cast, f"?page={n}")) for n in (1, 2, 99, "x")]
    assert shown == [["2", "1"], ["0"], ["0"], ["2", "1"]]


def test_what_waits_on_me_is_paged(cast, monkeypatch):
    monkeypatch.setattr(home, "TASKS_SHOWN", 1)
    for _ in range(2):
        cast.open_round(cast.decision(SCORES))
    assert "2 to 2 of 2 Previous" in read(cast, "?waiting=2", cast.member)


def test_more_open_decisions_take_no_more_queries(cast):
    counts = []
    for _ in range(2):
        proposed(cast, votes=())
        cast.open_round(cast.decision(SCORES))
        with CaptureQueriesContext(connection) as queries:
            open_decisions.with_waits(list(open_decisions.of_team(cast.team.pk)))
        counts.append(len(queries))
    assert counts[0] == counts[1]


@pytest.mark.parametrize(
    ("query", "is_found"),
    [("kafka", True), ("Why not Kafka?", True), ("queue kin", True), ("kafka redis", False)],
)
def test_the_search_box_finds_open_decisions_too(cast, query, is_found):
    cast.decision(SCORES)
    assert ("Still open Which queue?" in read(cast, f"log/?q={query}")) == is_found


def test_the_log_lists_no_open_decision_unasked(cast):
    cast.decision(SCORES)
    assert "Which queue?" not in read(cast, "log/")


@pytest.mark.parametrize("role", ["admin", "member", "stakeholder", "viewer", "outsider"])
def test_settings_list_only_what_opens_for_that_person(cast, role):
    user = getattr(cast, role)
    browser, team = browser_of(user), user.memberships.get().team
    page = browser.get(f"{team.get_absolute_url()}people/").text
    links = re.findall('href="([^"]*)"', page.partition('class="sections"')[2].split("</nav>")[0])
    assert ("/model/" in links) == (role == "admin")
    assert any("notifications" in each for each in links) == (role in ("admin", "outsider"))
    for link in links:
        assert re.search(f'href="{link}"\\s+aria-current', browser.get(link).text), link


def test_a_new_decision_opens_on_its_document_with_its_options_and_no_scores(cast, model):
    fields = {"question": "Which queue?", "options": "- Kafka\r\n\r\n2. Kinesis\r\nkafka"}
    reply = browser_of(cast.member).post(f"/teams/{cast.team.pk}/new/", fields)
    made = room(Decision.objects.get())
    assert reply.headers["HX-Redirect"].endswith("/document/")
    assert [each.name for each in made.graph.options] == ["Kafka", "Kinesis"]
    assert made.search is None
