import csv
import io
import json

import pytest
from django.core.management import CommandError, call_command


def run(path, *flags):
    printed = io.StringIO()
    call_command("score_matrix", path, *flags, stdout=printed)
    return printed.getvalue()


def saved(tmp_path, text):
    path = tmp_path / "matrix.csv"
    path.write_text(text, encoding="utf-8")
    return path


def test_the_reference_matrices_match_either_way_round(reference, tmp_path):
    expected = json.loads((reference / "matrices/expected.json").read_text())
    assert expected
    for name, entry in expected.items():
        path = reference / f"matrices/{name}.csv"
        columns = zip(*csv.reader(path.read_text().splitlines()), strict=True)
        turned = saved(tmp_path, "\n".join(map(";".join, columns)))
        entry["criteria"] = next(csv.reader(path.read_text().splitlines()))[1:]
        assert json.loads(run(path, "--json")) == entry
        assert json.loads(run(turned, "--json")) == entry


def test_a_tie_has_no_winner(tmp_path):
    path = saved(tmp_path, "Option,A,B\nWeight,1,1\nX,9,7\nY,7,9")
    assert json.loads(run(path, "--json"))["winner"] is None
    assert run(path).startswith("X and Y tie at 80.")


def test_an_unknown_cell_leaves_no_total_and_warns_beside_the_json(tmp_path, capsys):
    result = json.loads(run(saved(tmp_path, "Option,A,B\nWeight,1,1\nX,9,7\nY,9,"), "--json"))
    assert [each["total"] for each in result["options"]] == [80, None]
    assert result["winner"] is None
    assert "No score is given in C4" in capsys.readouterr().err


def test_without_json_it_says_who_wins_who_fails_and_what_would_flip_it(tmp_path):
    text = run(saved(tmp_path, "Option,A,B\nWeight,3,1\nMinimum,2,\nX,9,5\nY,5,9\nZ,1,9"))
    assert text.startswith("X wins with 80 out of 100.")
    assert "Z  (fails: A scores at least 2)" in text
    assert "Y catches up if B weighs 50% instead of 25%." in text


def test_bad_input_exits_2_naming_the_file_and_the_cell(tmp_path):
    with pytest.raises(CommandError, match=r"matrix\.csv: cell B3: “12”") as raised:
        run(saved(tmp_path, "Option,A\nWeight,1\nX,12"))
    assert raised.value.returncode == 2
    with pytest.raises(CommandError, match="cannot be read"):
        run(tmp_path / "missing.csv")


def test_a_refusal_sends_no_control_character_to_the_terminal(tmp_path):
    with pytest.raises(CommandError, match=r"a \[2J.csv: it cannot be read"):
        run(tmp_path / "a\x1b[2J.csv")
