import pytest

from branchwise.formats.documents import BadDocument
from decisions.exchange import briefs as exchange_briefs

BRIEF = """\
Question: Which café queue?
Decision type: Data model
requirements: |
  Fast
  Cheap
nfrs: [99.9]
constraints:
  - Security must sign off: encryption at rest
"""


def read(tmp_path, content, name="brief.yaml"):
    path = tmp_path / name
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return exchange_briefs.read(path)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_brief_reads_the_same_however_it_was_saved(tmp_path, encoding):
    brief = read(tmp_path, BRIEF.replace("\n", "\r\n").encode(encoding))
    assert (brief.question, brief.decision_type) == ("Which café queue?", "data_model")
    assert brief.requirements == ["Fast", "Cheap", "99.9"]
    assert brief.must_haves == ["Security must sign off: encryption at rest"]


@pytest.mark.parametrize("given", ["[Temporal, Airflow]", "|\n  - Temporal\n  - Airflow"])
def test_a_brief_may_name_its_options(tmp_path, given):
    brief = read(tmp_path, f"question: a\nOptions: {given}")
    assert (brief.options, brief.warnings) == (["Temporal", "Airflow"], [])


def test_a_brief_may_state_its_complexity(tmp_path):
    brief = read(tmp_path, "question: a\nComplexity: High")
    assert (brief.complexity, brief.warnings) == ("high", [])


@pytest.mark.parametrize(
    ("content", "name", "message"),
    [
        ("", "a.yaml", "empty"),
        ("question: a\noptions: [{name: X}]", "a.yaml", "options: expected a list of names"),
        ("- one", "a.yaml", "top level"),
        ("title: T", "a.yaml", "question: it is missing"),
        ("question: [a, b]", "a.yaml", "question: expected text"),
        ("question: a\n  b: [", "a.yaml", "line 2"),
        ('{"question": "a"\n"b": 1}', "a.json", "line 2"),
        ('{"question": "a\\u0000"}', "a.json", "not text"),
        ("question: a\nnfrs: [a]\nnfrs: [b]", "a.yaml", "nfrs: this key is given twice"),
        ("question: a\nconstraint: [b]", "a.yaml", "did you mean “constraints”"),
        ("question: Fix bug #12 first?", "a.yaml", "line 1, .*“#12” .* comment"),
        ("question: Kafka: yes or no?", "a.yaml", "line 1, .*quote text that holds a colon"),
        ("question: a\nnfrs:\n\t- b", "a.yaml", "line 3, .*indent with spaces"),
        ("question: a\n---\nquestion: b", "a.yaml", "line 2, .*expected a single document"),
        (f"question: {'a' * 100}\ntitle: b\x01", "a.yaml", "line 2: .*not text"),
        ("question: a\nnfrs: [a, [b]]", "a.yaml", "nfrs, item 2"),
        ("question: a\ndecision_type: other", "a.yaml", "not one of"),
        ("question: a\ncomplexity: huge", "a.yaml", "complexity: “huge” is not one of low"),
        ("question: !!python/object:os.system x", "a.yaml", "line 1"),
        pytest.param("[" * 100_000, "a.json", "nested too deeply", id="deep"),
    ],
)
def test_a_bad_brief_is_refused_with_the_place_and_the_cause(tmp_path, content, name, message):
    with pytest.raises(BadDocument, match=message):
        read(tmp_path, content, name)


@pytest.mark.parametrize("written", ["3.10", "1:30", "010", "No", "1_000", "2024-13-45", "0", "="])
def test_text_that_yaml_takes_for_a_value_stays_as_it_was_written(tmp_path, written):
    brief = read(tmp_path, f"question: {written}  # A comment\nnfrs:\n  - Version: {written}")
    assert (brief.question, brief.requirements) == (written, [f"Version: {written}"])


def test_a_json_number_keeps_its_digits(tmp_path):
    assert read(tmp_path, '{"question": "a", "nfrs": [3.10]}', "a.json").requirements == ["3.10"]


def test_a_list_pasted_as_text_loses_its_bullets(tmp_path):
    brief = read(tmp_path, "question: a\nconstraints: |\n  - In the EU\n  * Free\n  -5 °C")
    assert brief.must_haves == ["In the EU", "Free", "-5 °C"]


def test_a_key_that_is_not_used_gets_a_warning(tmp_path):
    (warning,) = read(tmp_path, "question: a\nowner: me").warnings
    assert "“owner” is not used" in warning


def test_the_reference_briefs_are_read_whole(reference):
    briefs = [exchange_briefs.read(path) for path in (reference / "briefs").glob("*.json")]
    assert briefs
    assert all(brief.requirements and brief.must_haves and not brief.warnings for brief in briefs)
