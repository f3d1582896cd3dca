import json
from dataclasses import dataclass

import pytest

from branchwise.server.management.commands.check_heuristic import Command
from heuristics import actions

GATE = """\
release:
  weights: {coverage: 3, clarity: 1}
  veto_conditions:
    - {condition: coverage < 0.5, action: HALT - Write tests}
    - clarity == 'Opaque'
"""


@dataclass
class Result:
    code: int
    out: str
    err: str

    @property
    def first(self):
        return json.loads(self.out)[0]


@pytest.fixture
def check(tmp_path, capsys, monkeypatch):
    """The database is blocked, as in any test that does not ask for it."""
    monkeypatch.setattr("django.db.connections.close_all", lambda: None)

    def run(facts=None, *, text=GATE, name="gate.yaml", flags=("--json",)):
        arguments = ["branchwise", "check_heuristic", str(tmp_path / name), *flags]
        if text is not None:
            (tmp_path / name).write_text(text, encoding="utf-8")
        if facts is not None:
            (tmp_path / "facts.yaml").write_text(facts, encoding="utf-8")
            arguments += ["--facts", str(tmp_path / "facts.yaml")]
        try:
            Command().run_from_argv(arguments)
        except SystemExit as stop:
            return Result(stop.code, *capsys.readouterr())
        return Result(0, *capsys.readouterr())

    return run


@pytest.mark.parametrize(
    "facts", ["Coverage: 90%\nCLARITY: 0,5", '{"coverage": 0.9, "clarity": 5e-1}']
)
def test_an_approval_exits_0_with_its_score(check, facts):
    result = check(facts)
    assert (result.code, result.err) == (0, "")
    assert (result.first["id"], result.first["verdict"]) == ("release", "APPROVE")
    assert result.first["score"] == 0.8


@pytest.mark.parametrize("facts", [None, "coverage: null\nclarity: 1"])
def test_an_unknown_fact_gives_a_question_and_no_score(check, facts):
    result = check(facts)
    assert (result.code, result.first["verdict"], result.first["score"]) == (1, "REVIEW", None)
    assert "How do you rate “coverage”?" in result.first["questions"]


def test_a_veto_is_described_with_its_next_step(check):
    result = check("coverage: 0.2\nclarity: 1", flags=())
    assert result.code == 1
    assert result.out.startswith("VETO     Release, score 40%")
    assert "Next: Write tests" in result.out


def test_a_fact_may_be_the_text_that_a_condition_names(check):
    assert check("coverage: 1\nclarity: opaque").first["verdict"] == "VETO"


def test_nested_facts_have_dotted_names(check):
    result = check('{"build": {"green": false}}', text="veto_conditions: [NOT build.green]")
    assert result.first["verdict"] == "VETO"


def test_a_misspelt_fact_is_pointed_out(check):
    assert "no heuristic uses the fact “covrage”. Is it coverage?" in check("covrage: 1").err


def test_a_bad_block_is_reported_and_the_rest_evaluated(check):
    text = f"```yaml\na: b: c\n```\n\n```yaml\n{GATE}```\n"
    result = check("coverage: 1\nclarity: 1", text=text, name="gates.md")
    assert (result.code, result.first["verdict"]) == (0, "APPROVE")
    assert "gates.md: line 2: mapping values" in result.err


@pytest.mark.parametrize(
    "broken",
    ["veto_conditions: [a < 1", "format: branchwise-heuristic/1\nheuristic: {colour: red}"],
)
def test_a_heuristic_that_cannot_be_read_has_not_approved(check, broken):
    result = check("coverage: 1\nclarity: 1", text=f"{GATE}---\n{broken}\n")
    assert (result.code, result.first["verdict"]) == (1, "APPROVE")
    assert "not read" in result.err


def test_the_subject_is_routed(check):
    text = (actions.FOLDER / "routing.yaml").read_text(encoding="utf-8")
    result = check("subject: Which database?\ndecision_type: data_model", text=text)
    assert (result.first["route"], result.err) == ("Data", "")


def test_control_characters_do_not_reach_the_terminal(check):
    result = check(text='id: "a\\e[2J"\nveto_conditions: [It is late]', flags=())
    assert "[2J" in result.out
    assert "\x1b" not in result.out + result.err


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"text": None}, "gate.yaml: it cannot be read"),
        ({"text": "colour: blue"}, "gate.yaml: it holds no heuristic"),
        ({"text": "\na: b: c"}, "gate.yaml: line 2: mapping values"),
        ({"facts": "coverage: 85"}, "facts.yaml: coverage: “85” is not a number from 0 to 1"),
        ({"facts": "coverage: [1]"}, "facts.yaml: coverage: it is not a number"),
        ({"facts": 'coverage: "a\\nb"'}, "facts.yaml: coverage: “a b” is not"),
        ({"facts": "coverage: 1\nCoverage: 0"}, "facts.yaml: Coverage: this fact is given twice"),
        ({"facts": "- coverage"}, "facts.yaml: it must map each fact"),
    ],
)
def test_bad_input_exits_2_with_one_message(check, given, message):
    result = check(**given)
    assert (result.code, result.out, result.err.count("\n")) == (2, "", 1)
    assert message in result.err
