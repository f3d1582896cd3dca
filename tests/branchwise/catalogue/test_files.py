import re

import pytest

from branchwise.catalogue import files
from branchwise.catalogue.views import EXAMPLE, LARGEST
from branchwise.formats.documents import BadDocument
from decisions.models import DecisionType

PRICE = re.compile(r"[$€£] ?\d|\d ?(?:USD|EUR|GBP|dollars?|euros?|cents?)\b")
ROTA = "    what: People take turns with a watering can.\n"


@pytest.mark.slow
def test_the_shipped_catalogue_is_sound():
    topics = files.shipped()
    assert len(topics) >= 200
    assert dict(DecisionType.choices) == files.TYPES
    assert {each.type for each in topics} == set(files.TYPES)
    assert len({each.topic.casefold() for each in topics}) == len(topics)
    for each in topics:
        text = files.write(each)
        assert files.read(text) == each
        assert len(text.encode()) < LARGEST, each.topic
        assert not PRICE.search(text), each.topic


@pytest.mark.parametrize(
    "written",
    [
        "    what: >\n      People take turns\n      with a watering can.\n",
        "    what: |\n      People take turns\n      with a watering can.\n",
        "    what: People take\N{NO-BREAK SPACE}turns  with a watering can.\n",
        f"{ROTA}    aliases:\n    vendor: ''\n    hosting:\n",
    ],
)
def test_wrapping_spaces_and_empty_keys_change_nothing(written):
    assert files.read(EXAMPLE.replace(ROTA, written)) == files.read(EXAMPLE)


@pytest.mark.parametrize(("written", "is_pitfall"), [("true", True), ("false", False)])
def test_a_pitfall_is_read_and_written(written, is_pitfall):
    topic = files.read(EXAMPLE.replace(ROTA, f"{ROTA}    is_pitfall: {written}\n"))
    assert files.read(files.write(topic)).options[1].is_pitfall is is_pitfall


def test_text_pasted_from_elsewhere_reads_the_same():
    pasted = EXAMPLE.replace("rota", "cafe\u0301").replace(": ", ":\N{NO-BREAK SPACE}")
    assert files.read(f"```yaml\n{pasted}```\n") == files.read(EXAMPLE.replace("rota", "café"))


@pytest.mark.parametrize("name", ["No", "3.10", "2024-01-02", "'null'", "می\u200cشود", "C++ 🌱"])
def test_a_name_stays_as_it_was_written(name):
    topic = files.read(EXAMPLE.replace("A rota", name))
    assert topic.options[1].name == name.strip("'")
    assert files.read(files.write(topic)) == topic


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("technology_selection", "gardening", "type: “gardening” is not one of technology_sel"),
        ("options:", "option:", "option: unknown key; use topic, "),
        ("misfits:", "misfit:", "options, item 1, misfit: unknown key"),
        (ROTA, "    what:\n", "options, item 2, what: field required"),
        (ROTA, "    what: People: all\n", "line 15, column 17: mapping values"),
        (ROTA, f"    what: {'x' * 401}\n", "options, item 2, what: it is over 400"),
        (ROTA, '    what: "a\\0"\n', "options, item 2, what: it holds a character"),
        (ROTA, "    what: !!binary AA==\n", "line 15, column 11: could not determine a con"),
        (ROTA, f"{ROTA}    hosting: cloud\n", "options, item 2, hosting: input should be 'man"),
        ("name: A rota", "name: drip irrigation", "item 2: “drip irrigation” is given twice"),
        ("[Drip line]", "['?']", "options, item 1: “?” needs a letter"),
        ("[Drip line]", "&again [*again]", "line 10: it is nested too deeply"),
        ("[Drip line]", f"[{'a, ' * 21}]", "aliases: it has more than 20 items"),
        ("[A rota]", "[Rain]", "must_haves, item 1: “Rain” is not the name"),
        (" How little work is it each week?", "", "criteria, Upkeep: input should be"),
        (EXAMPLE, "- topic: A\n- topic: B", "give one topic at a time"),
        (EXAMPLE, "Just words", "it should have keys such as “topic:”"),
    ],
    ids=lambda value: value[:20],
)
def test_a_mistake_is_named_with_its_place(old, new, complaint):
    with pytest.raises(BadDocument, match=re.escape(complaint)):
        files.read(EXAMPLE.replace(old, new))
