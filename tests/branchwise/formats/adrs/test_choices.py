import pytest

from branchwise.formats.adrs import reader
from tests.support.adrs import read_one

LISTED = "## Considered options\n\n- Kafka\n- Simple Queue Service (SQS)\n- Poll the orders table"


def record(decision, listed=LISTED, status="accepted"):
    return read_one(f"# Orders\n\nStatus: {status}\n\n{listed}\n\n## Decision\n\n{decision}")


def chosen(entry):
    return [option.name for option in entry.options if option.is_chosen]


@pytest.mark.parametrize(
    "decision",
    [
        "We have agreed to use **Kafka**, because SQS ties us to one cloud.",
        "The platform team has picked Kafka over SQS.",
        "Kafka has been selected.",
        "Kafka fits our load best.",
        "We tried two of them. We chose Kafka.",
        "We will use Kafka instead of SQS.",
        "SQS is not an option. We will use Kafka.",
        "Chosen broker: Kafka",
        "### Chosen: Kafka\n\nIt is fast.",
        "After a trial, we settle for proposal 1.",
        "Wir haben uns entschieden, Kafka zu verwenden.",
        "Nous avons choisi Kafka.",
        "Kafka を採用する。",
    ],
)
def test_a_listed_option_is_found_however_it_is_chosen(decision):
    entry = record(decision)
    assert (chosen(entry), len(entry.options)) == (["Kafka"], 3)


@pytest.mark.parametrize(
    "decision",
    [
        "We will not use Kafka.",
        "We will migrate away from Kafka.",
        "Kafka was ruled out.",
        "Kafka and SQS both meet our needs.",
        "If the trial goes well, we will use Kafka.",
        "We will evaluate Kafka next year.",
        "We do not poll the orders table.",
        "Chosen option: to be determined",
        "Kafka を採用しない。",
    ],
)
def test_what_is_only_named_is_not_chosen(decision):
    assert chosen(record(decision)) == []


def test_each_part_of_a_decision_has_its_choice():
    parts = (
        "### Events\n\nKafka.\n\n### Jobs\n\nSQS.\n\n### Consequences\n\nWe poll the orders table."
    )
    assert chosen(record(parts)) == ["Kafka", "Simple Queue Service (SQS)"]


@pytest.mark.parametrize(
    ("decision", "name"),
    [
        ("We will use NATS for all events, since it is small.", "NATS"),
        ("Adopt NATS instead of Kafka.", "NATS"),
        ("We will replace Kafka with a table.", "Replace Kafka with a table"),
        ("Wir werden NATS als Broker einsetzen.", "NATS"),
        ("Wir haben uns für NATS entschieden.", "NATS"),
        ("Decidimos adotar NATS.", "NATS"),
    ],
)
def test_a_choice_that_the_alternatives_leave_out_is_added_but_not_counted(decision, name):
    entry = record(decision, "## Alternatives\n\n- Kafka\n- SQS")
    assert [option.name for option in entry.options] == [name, "Kafka", "SQS"]
    assert (chosen(entry), reader.as_json(entry)["options"]) == ([name], 2)


def test_a_record_without_options_has_its_choice():
    entry = record("We will use NATS.", listed="")
    assert (chosen(entry), reader.as_json(entry)["options"]) == (["NATS"], None)


def test_a_label_may_stand_for_the_section():
    assert chosen(read_one("# Orders\n\n**Decision:** We will use NATS.")) == ["NATS"]


def test_an_announcement_is_no_choice():
    assert record("We will use the following:\n\n- NATS\n- Redis", listed="").options == ()


def test_a_draft_that_leans_to_an_option_has_not_chosen_it():
    assert chosen(record("The scores point to “Kafka”.", status="draft")) == []


def test_a_rejected_record_chose_nothing_of_its_own():
    assert record("We will use NATS.", listed="", status="rejected").options == ()


def test_a_counted_option_is_not_taken_for_the_first_of_the_alternatives():
    design = "## Design\n\n### Option 1: A queue each\n\nSafe.\n\n### Option 2: One queue\n\nCheap."
    lost = "## Alternatives\n\n### No queue\n\nOrders get lost."
    entry = record("Option 1 is what we build.", f"{design}\n\n{lost}")
    assert chosen(entry) == ["Option 1: A queue each"]
