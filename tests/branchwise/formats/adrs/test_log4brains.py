"""log4brains itself reads an export. Its core gives what `log4brains adr list` prints, without
the 400 packages of its web pages."""

import json
import os
import shutil
import subprocess
from dataclasses import replace
from datetime import date

import pytest
from filelock import FileLock

from branchwise.formats.adrs import writer
from branchwise.formats.adrs.entries import RecordPage, RecordStatus, RelatedRecord
from branchwise.server.folders import Folders

VERSION = "1.1.0"
LIST = """
require("@log4brains/core").Log4brains.create(process.argv[1]).searchAdrs().then((records) => {
  const rows = records.map((each) => [
    each.slug, each.title, each.status, each.supersededBy, each.tags, each.deciders,
  ]);
  console.log(JSON.stringify(rows));
});
"""


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", timeout=300)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture
def installed():
    if not shutil.which("npm"):
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("npm is missing, so log4brains has not read an export. Install Node.js.")
    folder = Folders.from_environment().cache / f"log4brains-{VERSION}"
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / "lock"):
        if not (folder / "installed").exists():
            quick = ("--ignore-scripts", "--no-audit", "--no-fund", "--prefer-offline")
            run(
                "npm", "install", *quick, "--prefix", ".", f"@log4brains/core@{VERSION}", cwd=folder
            )
            (folder / "installed").touch()
    return folder


@pytest.mark.slow
def test_log4brains_lists_the_titles_statuses_tags_and_deciders(installed, tmp_path):
    body = "## Context\n\n- Status: rejected"
    titles = ['Use "queues"', "Template", "キューを使う", "*C#* & [a_b] <T>", "Index", "7. ADR-7"]
    pages = [
        RecordPage(
            number,
            title,
            status,
            date(2024, 3, number),
            body,
            successor=RelatedRecord(3, titles[2]),
        )
        for number, (title, status) in enumerate(zip(titles, RecordStatus, strict=True), start=1)
    ]
    pages.append(RecordPage(7, "No status", None, None, "", assets={"notes.md": b"# Notes"}))
    names = {"tags": ("event bus", "core"), "deciders": ("Doe, Jane", "Bo")}
    pages = [replace(each, **names) for each in pages]
    for path, content in writer.folder(pages, name="Shop: 1", tz="Europe/Paris").items():
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_bytes(content)
    # It asks Git who wrote each file.
    run("git", "init", "--quiet", cwd=tmp_path)
    run("git", "config", "user.name", "Ada", cwd=tmp_path)
    run("git", "config", "user.email", "ada@example.org", cwd=tmp_path)
    run("git", "commit", "--allow-empty", "--no-gpg-sign", "--message", "Start", cwd=tmp_path)

    listed = json.loads(run("node", "-e", LIST, tmp_path, cwd=installed))

    assert sorted(listed) == [
        [
            writer.stem(page.number, page.title),
            f"{page.number}. {page.title}",
            page.status or "draft",
            "0003-キューを使う" if page.status == RecordStatus.SUPERSEDED else None,
            ["event-bus", "core"],
            ["Doe Jane", "Bo"],
        ]
        for page in pages
    ]
