from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from heuristics import actions
from heuristics.definition import Rule
from heuristics.files import native, reader
from tests.support.heuristic_files import blocks, only

NATIVE = """\
format: branchwise-heuristic/1
heuristic:
  id: size
  name: Size
  facts:
    - {key: teams, label: Teams, kind: number}
  vetoes:
    - when: teams > 4
      then: VETO
"""


@pytest.mark.parametrize("name", actions.ORDER)
def test_a_shipped_heuristic_is_read_and_written_unchanged(name):
    shipped = actions.shipped()[name]
    for content in ((actions.FOLDER / f"{name}.yaml").read_bytes(), native.write(shipped)):
        (block,) = reader.read(content, name="gate.yaml")
        assert (block.definition, block.warnings) == (shipped, ())


awkward = ["null", "no", "3.10", "a #12", "\n---\n", "\n```yaml\n", "\r\n", "\x85", " ", "\t"]
pieces = st.sampled_from(awkward) | st.text(st.characters(codec="utf-8", min_codepoint=1))


@settings(deadline=None)
@given(text=st.lists(pieces, max_size=4).map("".join))
def test_any_text_comes_back(text):
    rule = Rule("teams > 4", "VETO", text, conditions=(text,), is_waivable=False)
    definition = replace(only(NATIVE), notes=text, vetoes=(rule,))
    assert reader.read(native.write(definition), name="pasted")[0].definition == definition


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("then:", "than:", "line 9: “than” is no key of this format. Is it then?"),
        ("kind: number", "kind: amount", "line 6: facts, item 1, kind: it must be 'share'"),
        ("kind: number", "weight: 1e-999999999", "line 6: facts, item 1, weight: it has too"),
        ("teams > 4", "team > 4", "line 8: vetoes, item 1, when: at character 1, no fact"),
        ("  name: Size\n", "", "line 2: name: it is missing"),
        ("Size", "Size\n  fallback: {when: (}", "line 5: fallback, when: the fallback has no"),
        ("/1", "/2", "line 1: format: branchwise-heuristic/2 is newer"),
        ("format: branchwise-heuristic/1\n", "", "line 1: format: it must be"),
    ],
)
def test_a_mistake_is_reported_at_its_place(old, new, problem):
    (block,) = blocks(NATIVE.replace(old, new))
    assert block.problem.startswith(problem)
