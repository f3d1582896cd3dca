"""A hidden vote shows nowhere, and a blind round takes the totals away."""

import re
from datetime import timedelta
from decimal import Decimal

import pytest
from django.core.cache import cache
from django.db import transaction
from django.urls import reverse
from django.utils import timezone

from branchwise.accounts.models import Delivery, Role
from branchwise.common.errors import Refused
from decisions import tasks
from decisions.approval import outcomes, statistics
from decisions.domain import meetings
from decisions.domain.ballots import BallotKind, Position
from decisions.domain.meetings import MeetingOutcome
from decisions.domain.search_settings import PRESETS
from decisions.models import Vote
from decisions.options import comments, nodes, scores
from decisions.review import meetings as review_meetings
from decisions.search import actions as search
from tests.support.approvals import gate, propose, voted
from tests.support.cast import browser_of

PAGES = [
    *(
        "document/",
        "tree/",
        "tree/1/",
        "tree/?fold=1",
        "compare/",
        "compare/2/",
        "matrix/analysis/",
    ),
    *(
        "decide/",
        "decide/?step=propose",
        "document/?option=2&layout=full",
        "meeting/",
        "meeting/projector/",
        "matrix/import/",
    ),
    *(f"meeting/steps/{each.key}/" for each in meetings.STEPS),
    *("record/print/", "adr.md?layout=madr"),
    *("adr.md", "tree.svg", "tree.dot", "tree.json", "history.csv", "history.json", "matrix.csv"),
]
# Tokens and times, and the ids of rows that each run makes anew.
VARYING = re.compile(
    r'csrfmiddlewaretoken" value="\w+|data-(seconds|until)="-?\d+|event-\d+'
    r"|\d\d:\d\d(:\d\d(\.\d+)?)?"
)


def answers(kind, criterion):
    return {
        BallotKind.PICK: ({"option": 1}, {"option": 2}),
        BallotKind.RANK: ({"places": {1: 1, 2: 2}}, {"position": Position.ABSTAIN}),
        BallotKind.SCORE: (
            {"scores": {1: {criterion: Decimal(0)}}},
            {"scores": {2: {criterion: Decimal(9)}}},
        ),
        BallotKind.CONSENT: ({"position": Position.AGREE}, {"position": Position.BLOCK}),
    }[kind]


def everything_seen(cast, decision, readers):
    team = f"/teams/{cast.team.pk}/"
    urls = [*(f"/decisions/{decision.pk}/{page}" for page in PAGES), team, f"{team}gates/"]
    replies = {(name, url): each.get(url) for name, each in readers.items() for url in urls}
    assert all(reply.status_code in (200, 422) or key[0] == "Sam" for key, reply in replies.items())
    seen = {key: (reply.status_code, VARYING.sub("", reply.text)) for key, reply in replies.items()}
    seen["mail"] = list(Delivery.objects.values_list("subject", "body"))
    with pytest.raises(Refused) as refusal:
        propose(cast, decision)
    return seen | {"refusal": str(refusal.value)}


@pytest.mark.slow
@pytest.mark.parametrize("hides_totals", [True, False])
@pytest.mark.parametrize("kind", BallotKind)
def test_two_runs_that_differ_in_a_hidden_vote_look_the_same(cast, settings, kind, hides_totals):
    settings.SENDS_MAIL = True
    decision = cast.decision({"Kafka": 8, "SQS": 7})
    review_meetings.start(actor=cast.admin, decision_id=decision.pk, step=meetings.BY_KEY["vote"])
    cast.open_round(decision, kind=kind, option=1, hides_totals=hides_totals)
    readers = {each.name: browser_of(each) for each in (cast.admin, cast.stakeholder)}
    runs = []
    for place, answer in enumerate(answers(kind, decision.criteria.first().pk)):
        with transaction.atomic():
            for _ in range(2):
                cast.vote(decision, cast.member, f"Secret reason {place}", **answer)
            runs.append(everything_seen(cast, decision, readers))
            transaction.set_rollback(True)
        # Both runs reach the same revision, so the second would be shown what the first cached.
        cache.clear()

    assert [key for key in runs[0] if runs[0][key] != runs[1][key]] == []
    assert "1 of 2 voted" in runs[0]["Ada", f"/decisions/{decision.pk}/decide/"][1]
    assert "Secret reason" not in str(runs)


def test_a_blind_round_takes_totals_order_and_best_path_from_every_page(cast):
    decision = cast.decision({"Kafka": Decimal("6.13"), "SQS": Decimal("9.17")})
    review_meetings.start(actor=cast.admin, decision_id=decision.pk)
    max_ = browser_of(cast.member)

    def pages():
        return {page: max_.get(f"/decisions/{decision.pk}/{page}").text for page in PAGES}

    cast.open_round(decision)
    for page, text in pages().items():
        drawn = re.sub(r"<(svg|path|text|polygon) [^>]*>", "", text)
        assert not re.search(r"61\.3|91\.7|6\.13|9\.17|Leading| best", drawn), page
        assert "SQS" not in text or text.index("Kafka") < text.index("SQS"), page

    cast.close_round(decision)
    assert "91.7" in pages()["tree/"]


def test_a_draft_of_a_heuristic_is_not_tried_on_a_decision_whose_totals_are_hidden(cast):
    decision = cast.decision({"Kafka": 8, "SQS": 7})
    draft = cast.team.gates.get().heuristic.latest.definition
    cast.open_round(decision)
    assert statistics.preview_impact(cast.team.pk, draft, None).shifts == []

    cast.close_round(decision)
    assert [
        each.decision for each in statistics.preview_impact(cast.team.pk, draft, None).shifts
    ] == [decision]


def test_a_prompt_holds_no_vote(cast, model):
    decision = cast.decision({"Kafka": 8, "SQS": 7})
    cast.open_round(decision)
    cast.vote(decision, cast.member, "Secret reason", option=2)
    run = search.start(actor=cast.admin, decision_id=decision.pk, settings=PRESETS["quick"])
    asked = [str(each.request_json) for each in run.steps.all()]
    assert asked and not any("Secret reason" in each or "Max" in each for each in asked)


@pytest.mark.parametrize("is_blind", [True, False])
def test_an_anonymous_round_names_nobody_and_forgets_who_said_what(cast, is_blind):
    nia = cast.person("Nia", Role.MEMBER)
    decision = cast.decision({"Kafka": 8, "SQS": 7})
    cast.open_round(decision, is_anonymous=True, is_blind=is_blind)
    cast.vote(decision, nia, "Too costly", option=2)
    cast.vote(decision, cast.admin, option=1)
    ada, url = browser_of(cast.admin), f"/decisions/{decision.pk}/"
    # The field for approvers suggests everyone in the team.
    while_open = re.sub(r"(?s)<datalist.*?</datalist>", "", ada.get(f"{url}decide/").text)
    cast.close_round(decision)
    propose(cast, decision)

    adr = ada.get(f"{url}adr.md").text
    assert "Someone chose “SQS”. Too costly" in adr
    assert not re.search("Nia|Max", while_open + adr + ada.get(f"{url}history.csv").text)
    assert list(Vote.objects.values_list("voter", flat=True)) == [None, None]


def test_an_option_under_a_minimum_stays_out_while_totals_are_hidden(cast):
    decision = cast.decision({"Kafka": 8, "SQS": 7, "Cron": 2})
    decision.criteria.update(minimum=5)
    review_meetings.start(actor=cast.admin, decision_id=decision.pk)
    cast.open_round(decision)
    for page in ("decide/", "meeting/steps/read/"):
        shown = browser_of(cast.admin).get(f"/decisions/{decision.pk}/{page}").text
        # The tree shows every option, whether or not it is on the ballot.
        tree = r'<svg.*?</svg>|<ul class="outline".*?</ul>'
        assert "Cron" not in re.sub(tree, "", shown, flags=re.DOTALL)


def test_a_blind_round_hides_the_totals_in_earlier_minutes_and_in_reasons_for_parking(cast):
    decision = cast.decision({"Kafka": 8, "SQS": 7, "Cron": 2})
    about = {"actor": cast.admin, "decision_id": decision.pk}
    nodes.park(number=3, reason="Its total of 61.3 is too low.", **about)
    review_meetings.start(**about)
    cast.open_round(decision, kind=BallotKind.SCORE)
    row = {each.pk: Decimal("6.13") for each in decision.criteria.all()}
    cast.vote(decision, cast.member, scores={1: row})
    outcomes.conclude(outcome=MeetingOutcome.REWORK, note="Price it.", **about)
    max_, pages = browser_of(cast.member), ["meeting/", "minutes/1/", "minutes/1.md", "tree/3/"]

    def telling():
        texts = {page: max_.get(f"/decisions/{decision.pk}/{page}").text for page in pages}
        return [page for page in pages if re.search(r" 61\.3 |>61\.3<", texts[page])]

    assert telling() == pages
    cast.open_round(decision)
    assert telling() == []


def test_the_reminders_of_an_anonymous_round_do_not_tell_who_has_voted(cast, settings):
    settings.SENDS_MAIL = True
    decision = cast.decision({"Kafka": 8, "SQS": 7})
    cast.open_round(decision, is_anonymous=True, closes_at=timezone.now() + timedelta(days=2))
    cast.vote(decision, cast.member, option=1)
    decision.ballots.update(remind_at=timezone.now())
    tasks.chase()
    reminded = Delivery.objects.filter(subject__startswith="The vote closes")
    assert {each.email for each in reminded} == {cast.admin.email, cast.member.email}


def test_an_anonymous_show_of_hands_shows_no_vote_until_it_closes(cast):
    decision = cast.decision({"Kafka": 8, "SQS": 7})
    cast.open_round(decision, is_anonymous=True, is_blind=False)
    cast.vote(decision, cast.member, "Secret reason", option=2)
    readers = {"Ada": browser_of(cast.admin)}
    assert not re.search(r"Secret reason|1 \(100%\)", str(everything_seen(cast, decision, readers)))


@pytest.mark.parametrize("file_format", ["csv", "json"])
def test_the_teams_history_withholds_only_the_decision_under_a_blind_vote(cast, file_format):
    decision = cast.decision({"Kafka": Decimal("6.13"), "SQS": 7})
    cast.decision({"Redis": Decimal("9.17")})
    ada, url = browser_of(cast.admin), f"/teams/{cast.team.pk}/history.{file_format}"
    cast.open_round(decision)
    history = ada.get(url).text
    assert "Maturity 6.13" not in history and "Maturity 9.17" in history

    cast.close_round(decision)
    assert "Maturity 6.13" in ada.get(url).text


def test_a_blind_round_hides_the_totals_behind_the_link_of_a_vetoed_proposal(cast, settings):
    settings.SENDS_MAIL = True
    gate(cast, gate_members={"veto_holder": ["Gil <gil@example.com>"]})
    decision = voted(cast, votes=(2, 2), scores={"Kafka": Decimal("9.17"), "SQS": 7})
    propose(cast, decision)
    link = re.search(r"/sign/[\w-]+/", Delivery.objects.get(email="gil@example.com").body)[0]
    assert "91.7" in browser_of(None).get(link).text

    cast.open_round(decision)
    page = browser_of(None).get(link).text
    assert "91.7" not in page and "The team is voting again" in page


def test_a_blind_round_leaves_facts_and_evidence_on_the_document(cast):
    decision = cast.decision({"Kafka": 8, "SQS": 7})
    cell = {"actor": cast.admin, "decision_id": decision.pk, "number": 1}
    criterion = decision.criteria.first().pk
    scores.add_evidence(criterion=criterion, text="It took 40k a second", **cell)
    cast.open_round(decision)
    max_, at = browser_of(cast.member), f"/decisions/{decision.pk}/"
    max_.post(reverse("set_fact", args=[decision.pk, 1, criterion]), {"entry": "Three brokers"})
    for page in ("document/", "tree/1/", "compare/1/"):
        shown = max_.get(at + page).text
        assert "Three brokers" in shown and "It took 40k a second" in shown, page


@pytest.mark.parametrize("part", ["why", "comparison", "consequences"])
def test_a_blind_round_leaves_each_comment_on_the_document_and_behind_its_mention(cast, part):
    decision = cast.decision({"Kafka": 8, "SQS": 7})
    comment = comments.add_comment(
        actor=cast.admin, decision_id=decision.pk, part=part, text="@Max, is that so?"
    )
    cast.open_round(decision)
    for url in (
        reverse("thread", args=[decision.pk, comment.pk]),
        f"/decisions/{decision.pk}/document/",
    ):
        assert "is that so?" in browser_of(cast.member).get(url, follow=True).text
