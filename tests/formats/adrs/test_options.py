import pytest

from formats.adrs.entries import Option
from tests.support.adrs import read_one, with_header


def test_madr_gives_the_choice_and_the_arguments():
    entry = read_one("""\
        # Use queues

        ## Considered Options

        * Kafka – a log
        * [RabbitMQ](https://example.org)

        ## Decision Outcome

        Chosen option: "RabbitMQ", because we run it.

        ## Pros and Cons of the Options

        ### Kafka

        * Bad, because it is **heavy**
        """)
    assert entry.options == (
        Option("Kafka", text="a log\nBad, because it is heavy"),
        Option("RabbitMQ", is_chosen=True),
    )


@pytest.mark.parametrize(
    "section",
    [
        "## Alternatives\n\n### Kafka\n\n- Heavy\n\n### Cron\n\n### Summary",
        "## Options considered\n\n**Kafka**\n\n- Heavy\n- Dear\n- New\n\n**Cron**\n\n- Slow",
        "## Alternatives\n\n| Option | Why not |\n|-|-|\n| Kafka | Heavy |\n| Cron | Slow |",
        "## 検討した選択肢\n\n1. **Kafka**: 重い\n2. Cron",
        "## 3. Рассмотренные варианты\n\n- Kafka\n- Cron",
    ],
)
def test_every_layout_gives_the_names(section):
    assert [option.name for option in with_header(section).options] == ["Kafka", "Cron"]


@pytest.mark.parametrize(
    "section",
    ["## Alternatives\n\n- N/A", "## Alternatives\n\nWe saw none.", "## Build options\n\n- O2"],
)
def test_nothing_else_is_an_option(section):
    assert with_header(section).options == ()
