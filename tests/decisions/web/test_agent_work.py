"""An agent's work is marked wherever it shows, until a person confirms it."""

import re
from html import unescape

import pytest
from django.urls import reverse

from branchwise.formats import documents
from decisions.changes import Area
from decisions.domain import agent_work
from decisions.domain.graph import Origin
from decisions.exchange.trees import importer, reader
from decisions.knowledge import records
from decisions.log import past_decisions, successors
from decisions.models import Decision, Record
from decisions.state import DecisionState
from decisions.web.presenters import inbox
from tests.support import quick
from tests.support.agents import Agent
from tests.support.api_calls import Script, agent_of, written_down
from tests.support.cast import browser_of

AGENT = "Max’s agent"


@pytest.fixture
def script(cast):
    return Script(cast.member)


@pytest.fixture
def decision(cast, script):
    made = cast.decision(must_haves=["Data stays in the EU"])
    url, (first, *others) = f"/decisions/{made.pk}", made.criteria.all()
    script.send(f"{url}/options", name="Kafka", description="Three brokers.")
    script.send(
        f"{url}/options/1/assessment",
        scores=[{"criterion_id": each.pk, "value": 8, "reason": "We run it"} for each in others],
        facts=[{"criterion_id": first.pk, "text": "Yes, since 2021"}],
        must_haves=[{"must_have_id": made.must_haves.get().pk, "result": "pass"}],
    )
    script.send(f"{url}/options/1/reasons", is_for=False, text="It needs care.")
    script.send(f"{url}/options/1/evidence", criterion_id=first.pk, text="9 ms at the 95th")
    script.send(f"{url}/document", context="We grew.", option=1, consequences="More servers.")
    script.send(f"{url}/comments", text="Have a look.")
    return made


def read(cast, route, *arguments):
    reply = browser_of(cast.admin).get(reverse(route, args=arguments))
    assert reply.status_code == 200
    return unescape(re.sub(r"</?bdi[^>]*>", "", reply.text))


def state(decision):
    return DecisionState(Decision.objects.get(pk=decision.pk))


def keys(decision):
    return [each.key for each in agent_work.claims(state(decision).ranking, 1)]


def confirm(cast, decision, wanted):
    url = reverse("confirm_claims", args=[decision.pk, 1])
    return browser_of(cast.admin).post(url, {"claims": " ".join(wanted)}).status_code


def test_every_page_and_file_names_the_agent(cast, decision):
    for route in ("tree", "compare", "document", "all_comments"):
        assert AGENT in read(cast, route, decision.pk), route
    assert f"{AGENT} said 9 things" in read(cast, "tree", decision.pk, 1)
    assert AGENT in read(cast, "history_file", decision.pk, "csv")
    adr = read(cast, "adr_file", decision.pk)
    assert f"{AGENT} gave 1 option, 4 scores, 1 fact, 1 must-have answer and 1 reason that" in adr
    assert f"{AGENT} wrote: context and consequences." in adr


def test_a_column_does_not_repeat_its_agents_name_after_each_reason(cast, decision):
    shown = read(cast, "compare", decision.pk)
    reasons = re.findall(r'class="cell-reason given">(.*)', shown)
    assert len(reasons) == 5 and not any(AGENT in each for each in reasons)


def test_the_document_marks_each_agents_words_and_names_it_once(cast, decision):
    url = f"/decisions/{decision.pk}/options/1/reasons"
    Script(cast.admin).send(url, is_for=True, text="It replays.")
    shown = re.sub(
        r"<span class=\"model-mark\"[^>]*>|</span>", "", read(cast, "document", decision.pk)
    )
    assert "† marks the words of Ada’s agent." in shown and "It replays. †" in shown
    assert f"‡ marks the words of {AGENT}." in shown and f"({AGENT})" not in shown
    assert "Three brokers. ‡" in shown and "It needs care. ‡" in shown


def test_a_tree_file_keeps_it_the_agents(cast, decision):
    content = browser_of(cast.admin).get(reverse("tree_file", args=[decision.pk, "json"])).content
    imported = reader.read(documents.parse(content, name="tree.json"))
    copy = importer.store(actor=cast.admin, team_id=cast.team.pk, imported=imported, name="tree")
    found = agent_work.claims(state(copy).ranking, 1)
    assert [each.by.removesuffix(" (imported)") for each in found] == [AGENT] * 9
    assert f"{AGENT} wrote: context." in read(cast, "document", copy.pk)


def test_confirming_one_score_leaves_the_rest_as_estimates(cast, decision):
    score = next(each for each in keys(decision) if each.startswith("score"))
    assert [confirm(cast, decision, [score]) for _ in range(2)] == [204, 204]

    cells = state(decision).ranking.by_number[1].cells
    assert [each.origin for each in cells].count(Origin.PERSON) == 1
    assert (cells[1].value, cells[1].reason, cells[1].counted[0].by) == (8, "We run it", "Ada")


def test_confirming_all_makes_it_the_persons_and_changes_no_total(cast, decision):
    before = state(decision).ranking.by_number[1]
    assert (before.is_estimate, before.coverage) == (True, 0)
    confirm(cast, decision, keys(decision))

    after = state(decision).ranking.by_number[1]
    assert (after.is_estimate, after.coverage, after.total) == (False, 1, before.total)
    assert keys(decision) == []
    assert AGENT not in read(cast, "compare", decision.pk)


def test_nobody_confirms_what_changed_after_they_read_it(cast, decision, script):
    seen = keys(decision)
    given = [{"criterion_id": decision.criteria.last().pk, "value": 1}]
    script.send(f"/decisions/{decision.pk}/options/1/assessment", scores=given)
    assert confirm(cast, decision, seen) == 422
    assert len(keys(decision)) == 9


def test_a_blind_vote_hides_an_agents_scores_and_its_texts_for_an_option(cast, decision, script):
    seen = keys(decision)
    cast.add(decision, "SQS")
    cast.open_round(decision)

    assert "Scores 8" not in read(cast, "tree", decision.pk, 1)
    assert "More servers" not in script.get(f"/decisions/{decision.pk}/document").text
    confirm(cast, decision, seen)
    assert {each.partition("-")[0] for each in keys(decision)} == {"score"}


def test_the_documents_text_is_confirmed_as_it_was_read(cast, decision, script):
    def press(page):
        version = re.search(r'value="(\d+)">Confirm the text', page)[1]
        url = reverse("confirm_texts", args=[decision.pk])
        return browser_of(cast.admin).post(url, {"option": 1, "version": version}).status_code

    stale = read(cast, "document", decision.pk)
    script.send(f"/decisions/{decision.pk}/document", context="We shrank.")
    assert press(stale) == 422
    assert press(read(cast, "document", decision.pk)) == 204
    assert f"{AGENT} wrote:" not in read(cast, "adr_file", decision.pk)


def test_an_agents_record_is_marked_until_a_person_confirms_it(cast, script):
    made = script.send(f"/teams/{cast.team.pk}/records", title="Use SQS", decision="Cheap.")
    assert "nobody has confirmed" in read(cast, "logged", made["id"])
    browser_of(cast.admin).post(reverse("confirm_record", args=[made["id"]]))
    assert "nobody has confirmed" not in read(cast, "logged", made["id"])


def test_an_agents_record_binds_nobody_until_a_person_confirms_it(cast):
    agent = Agent(cast.member)
    made = agent.send(f"/teams/{cast.team.pk}/records", title="Use SQS", decision="Cheap.")["id"]
    Record.objects.filter(pk=made).update(governs=["src/**"])

    def standing():
        (hit,) = agent.call("search_records", query="SQS")["records"]
        (told,) = records.in_force(cast.team.pk)
        governing = agent.call("records_for_paths", paths=["src/a.py"])["governing"]
        return "warning" in hit, told.title, len(governing)

    assert standing() == (True, "Use SQS (from an agent, unconfirmed)", 0)
    past_decisions.confirm(actor=cast.admin, record_id=made)
    assert standing() == (False, "Use SQS", 1)


def test_a_revisit_puts_no_agents_work_in_a_persons_name(cast, script):
    theirs = script.send(f"/teams/{cast.team.pk}/records", title="Use SQS", decision="Cheap.")["id"]
    for actor, record_id in ((cast.admin, theirs), (agent_of(cast.member), written_down(cast).pk)):
        opened = successors.open_successor(actor=actor, record_id=record_id)
        assert [each.agent for each in state(opened).graph.options] == [AGENT]


def test_with_nobody_to_ask_an_agents_quick_proposal_waits_for_a_person(cast):
    cast.team.memberships.exclude(user=cast.admin).delete()
    made = quick.start(cast, by=agent_of(cast.admin))
    assert quick.after_its_day(made) is None
    page = read(cast, "decide", made.pk)
    assert "It waits for a person" in page and ">Confirm it<" in page
    waiting = inbox.for_member(cast.team.memberships.get())
    assert [each.label for each in waiting] == ["Confirm your agent’s proposal"]

    browser_of(cast.admin).post(reverse("agree", args=[made.pk]), {"version": made.version})
    assert "Ada agreed." in quick.after_its_day(made).body


def test_the_document_leads_to_an_agents_why_for_an_option_that_is_not_recommended(cast, script):
    made = cast.decision({"Kafka": None, "SQS": None})
    script.send(f"/decisions/{made.pk}/document", option=2, decision="Nothing to run.")
    link = re.search(f'{AGENT} wrote <a href="(.+?)">why to', read(cast, "document", made.pk))[1]
    assert "Nothing to run." in browser_of(cast.admin).get(link).text


def test_its_everyday_writes_make_nobody_fetch_a_page(decision, script):
    url, before = f"/decisions/{decision.pk}", state(decision).decision.topic_revisions
    made = script.send(f"{url}/criteria", name="Fun", weight=1)
    script.send(f"{url}/criteria/{made['id']}", weight=2)
    script.send(f"{url}/must-haves", statement="Open source")
    script.send(f"{url}/options", name="SQS")

    after = state(decision).decision.topic_revisions
    assert after[Area.PAGE] == before[Area.PAGE]
    assert after[Area.GRAPH] == max(before.values()) + 4
