import pytest

from branchwise.formats.adrs.entries import RecordOption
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
        RecordOption("Kafka", text="a log\nBad, because it is heavy"),
        RecordOption("RabbitMQ", is_chosen=True),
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


@pytest.mark.parametrize(
    "section",
    [
        "## Queueing options considered\n\n- Kafka\n- Cron",
        "## Alternatives to a queue of our own\n\n- Kafka\n- Cron",
        "## Options\n\nThese options all have drawbacks:\n\n- Kafka\n- Cron",
        "## Options\n\n- [Kafka]\n- [Cron][c]\n\n[Kafka]: https://example.org\n[c]: cron.md",
        "## Options\n\n### Hosted options\n\n- Kafka\n\n### Options of our own\n\n- Cron",
        "## Options\n\n| Criterion | Kafka | Cron |\n|-|-|-|\n| Speed | High | Low |",
        "## Options\n\n| | Kafka | Cron |\n|-|-|-|\n| Pros | Fast | Known |",
        "## Options\n\n| | Pros | Cons |\n|-|-|-|\n| Kafka | Fast | New |\n| Cron | Known | Late |",
    ],
)
def test_less_usual_layouts_give_the_names(section):
    assert [option.name for option in with_header(section).options] == ["Kafka", "Cron"]


def test_a_column_is_what_is_said_of_its_option():
    table = "| | Option A | Option B |\n|-|-|-|\n| Speed | High | Low |\n| Price | Dear | |"
    assert with_header(f"## Options\n\n{table}").options == (
        RecordOption("Option A", text="Speed: High\nPrice: Dear"),
        RecordOption("Option B", text="Speed: Low"),
    )


@pytest.mark.parametrize(
    "prose",
    [
        "We might poll. We did not, for two reasons:\n\n- It is slow\n- It is dear",
        "We might poll.\n\nPros:\n\n- Simple\n\nCons:\n\n- Slow",
    ],
)
def test_arguments_are_no_options(prose):
    assert with_header(f"## Alternatives\n\n{prose}").options == ()
