"""A large decision costs no more queries than a small one, and its drawing holds up nobody."""

import queue
import re
import threading

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from branchwise.common import processes
from branchwise.formats import graphviz, pictures
from decisions.approval import readiness
from decisions.domain import diagrams
from decisions.domain.ranking import Ranking
from decisions.options import comments, loader
from decisions.review import meetings
from decisions.web.live import publisher, pushes
from decisions.web.presenters import compare
from decisions.web.presenters.decision import DecisionPresenter
from tests.support.cast import at_once, browser_of, room

PAGES = [
    *("document/", "studies/", "tree/", "compare/1/", "matrix/analysis/", "meeting/"),
    *("meeting/steps/outcome/", "adr.md", "adr.zip", "tree.dot", "tree.json", "matrix.csv"),
    "history.csv",
]
WRITES = {
    "options/1/comments/": {"text": "Too costly"},
    "options/1/edit/": {"name": "Renamed", "version": 1},
    "options/1/add/": {"name": "Another"},
    "rounds/1/vote/": {"option": 2},
}


def queries(request, *arguments):
    with CaptureQueriesContext(connection) as captured:
        assert request(*arguments).status_code in (200, 204), arguments
    return len(captured)


@pytest.mark.slow
def test_pages_files_and_writes_take_as_many_queries_for_more_options_and_people(cast):
    counts = []
    for size in (2, 6):
        people = [cast.person(f"Person{size}{each}", "member") for each in range(size)]
        decision = cast.decision({f"Option {number}": 7 for number in range(size)})
        meetings.start(actor=cast.admin, decision_id=decision.pk)
        cast.hold_vote(decision, dict.fromkeys(people, 1))
        for number, person in enumerate(people, start=1):
            cast.score(decision, number, 8, by=person)
            meetings.join(actor=person, decision_id=decision.pk)
            comments.add_comment(actor=person, decision_id=decision.pk, number=1, text="Why?")
        browser, url = browser_of(cast.admin), decision.get_absolute_url()
        # The first visit makes the team's gates.
        browser.get(f"{url}decide/?step=propose")
        reading = {path: queries(browser.get, url + path) for path in PAGES}
        writing = {path: queries(browser.post, url + path, each) for path, each in WRITES.items()}
        counts.append(reading | writing)
    assert counts[0] == counts[1]


def test_the_gates_tab_ranks_the_graph_once_however_many_finalists_it_judges(cast, monkeypatch):
    decision = cast.decision({"Kafka": 7, "SQS": 8, "NATS": 6})
    cast.hold_vote(decision, {})
    made, make = [], Ranking.__init__
    monkeypatch.setattr(Ranking, "__init__", lambda self, graph: made.append(make(self, graph)))
    assert (
        "NATS"
        in browser_of(cast.admin).get(f"{decision.get_absolute_url()}decide/?step=propose").text
    )
    assert len(made) == 1


@pytest.mark.parametrize("is_shortlisted", [None, True])
def test_a_long_comparison_is_paged_with_the_best_first(cast, monkeypatch, is_shortlisted):
    monkeypatch.setattr(compare, "MOST_COLUMNS", 2)
    decision = cast.decision({"Kafka": 9})
    for name, score in {"Poor": 2, "Fair": 6}.items():
        cast.score(decision, cast.add(decision, name, parent=1), score)
    decision.nodes.update(is_shortlisted=is_shortlisted)
    browser, url = browser_of(cast.member), f"{decision.get_absolute_url()}compare/"

    def columns(query):
        return re.findall(r'id="column-(\d+)"', browser.get(url + query).text)

    assert columns("") == columns("?all") == columns("?page=x") == ["1", "3"]
    assert columns("?page=2") == columns("?page=99") == ["2"]
    assert f'href="{url}?page=2"' in browser.get(url).text


def test_only_the_best_of_a_long_shortlist_are_judged_until_another_is_chosen(cast, monkeypatch):
    monkeypatch.setattr(readiness, "MOST_CANDIDATES", 1)
    decision = cast.decision({"Kafka": 9, "NATS": 8, "SQS": 7})
    browser, url = browser_of(cast.admin), f"{decision.get_absolute_url()}decide/?step=propose"
    first, asked = browser.get(url).text, browser.get(f"{url}&option=3").text
    assert re.findall(r'id="candidate-(\d)"', first) == ["1"]
    assert '<option value="3">SQS' in first
    assert re.findall(r'id="candidate-(\d)"', asked) == ["1", "3"]


def test_a_large_decisions_change_is_drawn_by_a_child(committed_cast, monkeypatch):
    decision, heard = committed_cast.decision({"Kafka": 9}), queue.Queue()

    def as_a_child(function, *arguments):
        monkeypatch.setattr(processes, "has_children", lambda: False)
        heard.put("child")
        function(*arguments)

    monkeypatch.setattr(publisher, "_is_large", lambda *_: True)
    monkeypatch.setattr(processes, "has_children", lambda: True)
    monkeypatch.setattr(processes, "run", as_a_child)
    monkeypatch.setattr(pushes, "send", lambda _, message: heard.put(message["revision"]))
    committed_cast.add(decision, "NATS")
    decision.refresh_from_db()
    assert [heard.get(timeout=45), heard.get(timeout=45)] == ["child", decision.revision]


def test_those_who_wait_for_a_large_drawing_share_one_and_hold_no_connection(
    committed_cast, monkeypatch
):
    decision, drawn, draw = committed_cast.decision({"Kafka": 7}), [], graphviz.draw

    def watched(*arguments):
        drawn.append(connection.connection)
        return draw(*arguments)

    monkeypatch.setattr(graphviz, "LARGEST_IN_PROCESS", 0)
    monkeypatch.setattr(graphviz, "draw", watched)
    at_once(*[lambda: DecisionPresenter(room(decision).decision).tree()] * 4)
    assert drawn == [None]


def test_a_png_is_never_painted_in_the_web_process(cast, monkeypatch):
    source = diagrams.to_dot(room(cast.decision({"Kafka": 7})).ranking)
    monkeypatch.setattr(graphviz, "_draw_here", lambda *_: pytest.fail("It held the GIL."))
    assert pictures.file(source, "png").startswith(b"\x89PNG")


def test_loading_one_decision_does_not_wait_for_another(committed_cast, monkeypatch):
    decisions = [committed_cast.decision() for _ in range(2)]
    both_are_loading, load = threading.Barrier(2, timeout=20), loader.load_graph

    def meet_and_load(decision):
        both_are_loading.wait()
        return load(decision)

    monkeypatch.setattr(loader, "load_graph", meet_and_load)
    assert at_once(*(lambda d=each: room(d).graph for each in decisions)) == [None, None]
