import json
import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

import branchwise
from branchwise.server.management.commands.check_changes import Command
from tests.support.forges import git
from tests.support.records import nygard


def record(number, *patterns, status="accepted"):
    affects = json.dumps([{"type": "path", "pattern": each} for each in patterns])
    settings = f'id: "{number:04}"\ntitle: Rule {number}\nstatus: {status}\naffects: {affects}'
    return f"---\n{settings}\n---\n"


def write(root, files):
    for path, text in files.items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_bytes(text if isinstance(text, bytes) else text.encode())


def commit(root, files=None):
    write(root, files or {})
    git(root, "add", "--all")
    git(root, "commit", "--message=Change")


@pytest.fixture
def root(tmp_path, monkeypatch):
    root = tmp_path / "shop"
    files = {
        "docs/adr/0000-template.md": record(0, "**", status="draft"),
        "docs/adr/0001-billing.md": record(1, "billing/**"),
        "docs/adr/0002-web.md": record(2, "web/**"),
        "docs/adr/0003-old.md": record(3, "billing/*.py", status="superseded"),
        "docs/adr/0004-marked.md": nygard(4, "Rule 4"),
        "billing/a.py": "pass\n",
        "jobs/night.py": "# @adr 0004\n",
    }
    write(root, files)
    git(root, "init", "--template=", "--initial-branch=main")
    commit(root)
    monkeypatch.chdir(root)
    return root


@pytest.fixture
def check(root, capsys, monkeypatch):
    monkeypatch.setattr("django.db.connections.close_all", lambda: None)

    def run(*arguments):
        code = 0
        try:
            Command().run_from_argv(["branchwise", "check_changes", "--json", *arguments])
        except SystemExit as stop:
            code = stop.code
        out, err = capsys.readouterr()
        found = json.loads(out or "{}")
        paths = {each["number"]: each["paths"] for each in found.get("governing", [])}
        return SimpleNamespace(code=code, err=err, json=found, governing=paths)

    return run


def test_accepted_records_govern_and_the_others_are_history(check):
    said = {"paths": ["billing/a.py"]}
    assert check("billing/a.py", "README.md").json == {
        "governing": [
            {"file": "docs/adr/0001-billing.md", "number": 1, "title": "Rule 1"}
            | {"status": "accepted", **said}
        ],
        "history": [
            {"file": "docs/adr/0003-old.md", "number": 3, "title": "Rule 3"}
            | {"status": "superseded", **said}
        ],
    }


@pytest.mark.parametrize("given", ["a.py", ".", "../billing", "billing/a.py", "billing\\a.py"])
def test_a_path_is_understood_from_a_subfolder(check, root, monkeypatch, given):
    monkeypatch.chdir(root / "billing")
    assert check(given).governing == {1: ["billing/a.py"]}


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("0005-a.md", "# Größe\n\nGoverns: `db/**`\n\n## Status\n\nAngenommen\n".encode("cp1252")),
        ("0005-a.md", record(5, "db/**").replace("Rule 5", "Größe").encode("utf-16")),
        ("ADR-5.md", "# Größe\r\n\r\n* **Status:** ✅ Approved\r\n* **Governs:** db/**\r\n"),
        ("0005-a.adoc", "= Größe\n\nGoverns: `db/**`\n\n== Status\n\nAccepted\n"),
        ("0005-a.rst", "Größe\n=====\n\n:Status: Accepted\n:Governs: db/**\n"),
    ],
)
def test_any_dialect_and_encoding_gives_the_title_and_status(check, root, name, content):
    write(root, {f"docs/adr/{name}": content})
    assert [(e["number"], e["title"]) for e in check("db/a").json["governing"]] == [(5, "Größe")]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_pattern_with_accents_matches_in_any_encoding(check, root, encoding):
    write(root, {"docs/adr/0005-a.md": record(5, "données/**").encode(encoding)})
    assert check("données/a").governing == {5: ["données/a"]}


def test_a_record_that_names_its_successor_no_longer_governs(check, root):
    write(root, {"docs/adr/0004-marked.md": nygard(4, "Rule 4", "Accepted\n\nSuperseded by ADR-2")})
    assert [each["status"] for each in check("jobs").json["history"]] == ["superseded"]


def test_a_diff_has_both_names_of_a_renamed_file_and_the_marker_of_a_deleted_one(check, root):
    git(root, "switch", "--create", "work")
    (root / "billing").rename(root / "web")
    (root / "jobs/night.py").unlink()
    commit(root)
    write(root, {"web/né w.ts": ""})
    assert check("--base", "main").governing == {
        1: ["billing/a.py"],
        2: ["web/a.py", "web/né w.ts"],
        4: ["jobs/night.py"],
    }


def test_what_the_base_has_changed_meanwhile_is_left_out(check, root):
    git(root, "branch", "work")
    commit(root, {"billing/b.py": ""})
    git(root, "switch", "work")
    commit(root, {"web/a.ts": ""})
    assert check("--base", "main").governing == {2: ["web/a.ts"]}


def test_a_shallow_clone_says_what_to_fetch_and_then_compares_the_tips(check, root, monkeypatch):
    git(root, "switch", "--create", "work")
    commit(root, {"web/a.ts": ""})
    git(root.parent, "clone", "--depth=1", root.as_uri(), "ci")
    monkeypatch.chdir(root.parent / "ci")
    refused = check("--base", "main")
    assert (refused.code, "fetch-depth: 0" in refused.err) == (2, True)
    git(Path.cwd(), "fetch", "--depth=1", "origin", "main:refs/remotes/origin/main")
    assert check("--base", "main").governing == {2: ["web/a.ts"]}


def test_the_folder_is_found_by_its_name_or_by_adr_tools_setting(check, root):
    write(root, {"decisions/models.py": ""})
    (root / "docs/adr").rename(root / "docs/Decision Records")
    assert list(check("web/a").governing) == [2]
    (root / "docs/Decision Records").rename(root / "why")
    assert "Name it with --folder" in check("web/a").err
    assert list(check("web/a", "--folder", "why").governing) == [2]
    write(root, {".adr-dir": "why\n"})
    assert list(check("web/a").governing) == [2]


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["--base=--output=x"], "no branch or commit called --output=x"),
        (["a", "--folder", "nowhere"], "no folder nowhere"),
        (["../a.py"], "outside the repository"),
    ],
)
def test_bad_input_is_named(check, arguments, said):
    refused = check(*arguments)
    assert (refused.code, said in refused.err) == (2, True)


def test_what_can_never_match_is_told_and_fails_nothing(check, root):
    broken = "---\naffects: [{\n---\n"
    write(root, {"docs/adr/0005-a.md": record(5, "/web/**"), "docs/adr/0006-b.md": broken})
    write(root, {"web/a.ts": "// @adr 0099\n"})
    done = check("web/a.ts")
    assert (done.code, list(done.governing)) == (0, [2])
    assert all(each in done.err for each in ("first slash", "0006-b.md is not", "@adr 0099"))


def test_it_needs_no_data_folder(root, tmp_path):
    own = {"BRANCHWISE_DATA": str(tmp_path / "data")}
    own["PYTHONPATH"] = str(Path(branchwise.__file__).parents[1])
    command = [sys.executable, "-m", "branchwise", "check_changes", "billing"]
    done = subprocess.run(command, env=os.environ | own, capture_output=True, text=True, check=True)
    assert "1. Rule 1 (docs/adr/0001-billing.md)\n  billing/a.py" in done.stdout
    assert not (tmp_path / "data").exists()
