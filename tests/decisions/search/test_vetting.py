import json

import pytest

from decisions.search.applying import vetting
from tests.support.model_server import Says
from tests.support.searching import search

DEMANDS = ["Which API style?", "Events for one order arrive in order", "We keep order_events"]


@pytest.mark.parametrize(
    "name",
    [
        *("api_style_1", "grafana_admin", "Option 2", "Solution B", "<name>", "TBD"),
        *("API Style 1", "api-style-1", "Option 10", "Option 1: TBD", "Tool A", "..."),
        *("Q1: How many events arrive", "Who runs the broker?"),
        *("Events for one order arrive in order", "Order events arrive in order", "Kafka with"),
    ],
)
def test_a_placeholder_an_echo_or_a_fragment_is_no_answer(name):
    assert not vetting.is_an_answer(name, DEMANDS)


@pytest.mark.parametrize(
    "name", ["pg_cron", "order_events", "REST API", "C", "Strategy pattern", "Single sign-on", "S3"]
)
def test_a_real_name_is_an_answer(name):
    assert vetting.is_an_answer(name, DEMANDS)


@pytest.mark.parametrize("name", ["Move to a modular monolith", "Keep as is", "OAuth 2"])
def test_the_option_that_a_question_proposes_and_its_rivals_are_answers(name):
    assert vetting.is_an_answer(name, ["Should we move to a modular monolith?"])


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("It keeps a log. It also suits the", "It keeps a log."),
        ("It suits Node.js. It scales (by adding", "It suits Node.js."),
        ("It is fast, cheap and", ""),
        ("It keeps a log", "It keeps a log"),
    ],
)
def test_a_sentence_that_breaks_off_is_dropped(text, kept):
    assert vetting.finished(text) == kept


def test_rejected_options_are_never_shown_and_are_asked_for_again(decision, model):
    said = {"Option 1": "x", "Pulsar": "A log. Its brokers are", "queue_tool_2": "x"}
    options = [
        {"name": name, "description": text, "strategy": "pattern", "family": name}
        for name, text in said.items()
    ]
    model.script.append(Says(json.dumps({"options": options})))
    made = search(decision).graph.options
    assert [each.name for each in made] == ["Pulsar", "Kafka", "Kinesis"]
    assert made[0].description == "A log."
