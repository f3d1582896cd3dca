import pytest

from decisions.domain.adr.titles import default_title
from decisions.domain.graph import Brief


@pytest.mark.parametrize(
    ("question", "title", "option", "stated"),
    [
        ("Which database should we use for orders?", "", "MySQL", "Use MySQL for orders"),
        ("Where do we keep uploads?", "", "An object store", "Use an object store to keep uploads"),
        ("Which queue?", "", "Kafka", "Use Kafka"),
        ("Kafka or SQS?", "Order events", "SQS", "Order events: use SQS"),
        ("Which queue?", "Kafka or SQS", "SQS", "Use SQS"),
        ("Which queue?", "Move orders to SQS", "SQS", "Move orders to SQS"),
        ("Which queue?", "Replace SQS", "Kafka", "Replace SQS: use Kafka"),
        ("Which queue?", "Replace SQS", "SQS", "Use SQS"),
        ("How should we deploy?", "", "Keep what we have", "Keep what we have"),
        (f"Which queue for {'large ' * 40}orders?", "", "Kafka", "Use Kafka"),
    ],
)
def test_the_default_title_states_the_decision(question, title, option, stated):
    assert default_title(Brief(question, title), option) == stated
