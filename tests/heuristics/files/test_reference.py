import pytest

from heuristics.files import reader
from tests.support.heuristic_files import outcome


def read(reference, name):
    return reader.read((reference / "heuristics" / name).read_bytes(), name=name)


@pytest.mark.parametrize(
    ("name", "heuristics", "bad"),
    [("decision-heuristics-framework.md", 6, ["line 540"]), ("agent-quality-gate.md", 9, [])],
)
def test_every_block_is_imported_or_reported(reference, name, heuristics, bad):
    found = read(reference, name)
    lines = (reference / "heuristics" / name).read_text(encoding="utf-8").splitlines()
    starts = [number + 2 for number, line in enumerate(lines) if line == "```yaml"]
    assert [block.line for block in found] == starts
    assert sum(bool(block.definition) for block in found) == heuristics
    assert [block.problem.partition(":")[0] for block in found if block.problem] == bad


def test_the_scope_block_gives_the_verdicts_of_its_examples(reference):
    found = read(reference, "decision-heuristics-framework.md")
    scope = next(block.definition for block in found if block.title == "SC_SCP_001")
    assert [
        outcome(scope, workflows_mapped=flows, agents_needed=agents, no_similar_squad="no")
        for flows, agents in [(54, 14), (25, 12), (6, 4), (3, 2)]
    ] == ["VETO", "VETO", "APPROVE", "APPROVE"]
