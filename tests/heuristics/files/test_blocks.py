import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from branchwise.formats.documents import BadDocument
from heuristics import validation, verdicts
from heuristics.files import reader
from tests.support.heuristic_files import blocks, only

GATE = "gate:\n  weights: {impact: 1}\n"


def test_every_markdown_block_is_accounted_for():
    found = blocks(
        """\
        ---
        id: front
        veto_conditions: [late]
        ---
        ```yaml
        broken:
          - "a", "b"
        ```
        - In a list:

          ~~~yml
          listed: {weights: {impact: 1}}
          ~~~
        <details>
        ```YAML
        colour: blue
        ```
        ```python
        weights: dict = {}
        ```

        unfenced:
          veto_conditions: [late]

        The end.
        """,
        "gates.md",
    )
    assert [(b.line, b.title, bool(b.definition), b.is_skipped) for b in found] == [
        (2, "front", True, False),
        (6, "broken", False, False),
        (12, "listed", True, False),
        (16, "colour", False, True),
        (22, "unfenced", True, False),
    ]
    assert found[1].problem.startswith("line 7: ")


def test_a_bad_document_or_heuristic_stops_no_other():
    found = blocks(f"a: b: c\n---\nbad:\n  weights: {{impact: lots}}\n{GATE}")
    assert [each.problem[:7] for each in found] == ["line 1:", "line 4:", ""]
    assert found[2].definition.id == "gate"


def test_ids_are_made_unique():
    listed = "".join(f"- {{id: {each}, weights: {{x: 1}}}}\n" for each in ("a", "a", "a-2"))
    assert [each.definition.id for each in blocks(listed)] == ["a", "a-3", "a-2"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_windows_files_are_read(encoding):
    text = f"{GATE}  name: Revisão de segurança\n".replace("\n", "\r\n")
    (block,) = reader.read(text.encode(encoding), name="gate.yaml")
    assert block.definition.name == "Revisão de segurança"


def test_no_break_spaces_may_stand_for_spaces():
    assert only(GATE.replace("  ", "\xa0\xa0").replace(": ", ":\xa0") + "  id: g").id == "g"


def test_json_may_have_tabs_and_escapes():
    text = json.dumps({"name": "Go 🚦", "weights": {"impact": 0.5}}, indent="\t")
    assert only(text, "gate.json").name == "Go 🚦"


def test_an_anchor_can_be_merged():
    found = blocks("a: &a {weights: {x: 1}}\nb: {<<: *a, thresholds: {x: 0.5}}")
    assert found[1].definition.fact["x"].weight == 1


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b" \n", "empty"), (b"PK\3\4\0\0", "not text"), (b"Words.", "no YAML")],
)
def test_a_file_with_no_block_is_refused(content, cause):
    with pytest.raises(BadDocument, match=cause):
        reader.read(content, name="gate.md")


def test_a_huge_file_is_refused():
    with pytest.raises(BadDocument, match="over 2 MB"):
        reader.read(b"#" * (reader.LARGEST + 1), name="gate.yaml")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[" * 5000, "nested too deeply"),
        ("a: &a [*a]", "nested too deeply"),
        (
            "a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(30)),
            "aliases repeat too much",
        ),
        ("a: !!python/name:os.getcwd ''", "as a tag"),
        (GATE + GATE, "line 3: the key “gate” is given twice"),
        ("veto_conditions:\n- Bug #12 is open", "start of a comment"),
    ],
    ids=range(6),
)
def test_dangerous_yaml_is_a_bad_block(text, cause):
    assert cause in blocks(text)[0].problem


keys = st.from_regex(
    "weights?|thresholds?|criteria|veto_conditions|decision_tree|keywords|failure_modes|id|"
    "name|condition|check|action|type|else|fallback|termination|pass|x",
    fullmatch=True,
)
words = st.from_regex(
    r"x|-?1|true|false|> 5|== a|x < 'a'|x == y|VETO:|→|IF x| THEN |\nELSE|\n  IF |GO |"
    r"blocking|2x per day|\(| AND ",
    fullmatch=True,
)
leaves = st.none() | st.lists(words, max_size=4).map("".join)


@settings(deadline=None, max_examples=150)
@given(
    st.recursive(
        leaves,
        lambda inner: st.lists(inner, max_size=3) | st.dictionaries(keys, inner, max_size=4),
    )
)
def test_whatever_is_read_is_sound(data):
    for block in blocks(json.dumps({"gate": data})):
        if block.definition:
            assert not list(validation.problems(block.definition))
            assert verdicts.evaluate(block.definition, {}).reasons
