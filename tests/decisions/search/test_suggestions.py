import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from decisions.models import Suggestion
from tests.support.cast import browser_of, room
from tests.support.model_server import Says
from tests.support.worker import work

TEXT = "# Needs\r\n\r\nData stays in the EU.\r\nLeaving should be cheap.\r\n"
FOUND = {
    "criteria": [{"line": 4, "name": "Exit cost", "question": "Can we leave?", "weight": 15}],
    "must_haves": [{"line": 3, "statement": "EU only"}, {"line": 2, "statement": "Invented"}],
}


@pytest.fixture
def decision(cast, model):
    model.script.append(Says(json.dumps(FOUND)))
    return cast.decision()


def post(user, decision, path="", **fields):
    reply = browser_of(user).post(f"{decision.get_absolute_url()}suggestions/{path}", fields)
    work()
    return reply


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_each_suggestion_quotes_its_line_and_one_with_no_line_is_dropped(cast, decision, encoding):
    post(cast.member, decision, file=SimpleUploadedFile("needs.md", TEXT.encode(encoding)))
    assert list(Suggestion.objects.values_list("text", "source")) == [
        ("Exit cost", "needs.md, line 4: Leaving should be cheap."),
        ("EU only", "needs.md, line 3: Data stays in the EU."),
    ]


def test_nothing_counts_until_a_person_accepts_it(cast, decision):
    before = room(decision).graph
    post(cast.member, decision, text=TEXT)
    assert room(decision).graph == before

    criterion, must_have = Suggestion.objects.all()
    post(cast.member, decision, f"{criterion.pk}/accept/")
    post(cast.member, decision, f"{must_have.pk}/dismiss/")

    graph = room(decision).graph
    added = graph.criteria[-1]
    assert (added.name, added.weight, graph.must_haves) == ("Exit cost", 15, ())
    assert added.source == "Pasted text, line 4: Leaving should be cheap."
    assert "already answered" in post(cast.admin, decision, f"{must_have.pk}/accept/").text


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"%PDF-1.7", "not plain text"), (b" \n", "is empty"), (b"x" * 100_001, "over 100,000")],
)
def test_a_file_that_cannot_be_read_is_refused_by_name(cast, decision, model, content, cause):
    reply = post(cast.member, decision, file=SimpleUploadedFile("needs.txt", content))
    assert "needs.txt" in reply.text and cause in reply.text
    assert not model.requests


def test_a_suggestion_changes_a_criterion_only_for_someone_who_was_shown_that(cast, decision):
    post(cast.member, decision, text=TEXT)
    accept = f"{Suggestion.objects.first().pk}/accept/"
    added = decision.criteria.create(name="exit cost", weight=40)
    assert "already a criterion “exit cost”" in post(cast.member, decision, accept).text
    page = browser_of(cast.member).get(f"/decisions/{decision.pk}/compare/rows/")
    assert "Its weight goes from 40 to 15" in page.text
    post(cast.member, decision, accept, replaces=page.context["suggestions"][0].replaces)
    assert decision.criteria.get(pk=added.pk).weight == 15
