"""The parsers that `fuzz` tries: what is done with each one's result, and good inputs."""

import io
import re
import tempfile
import zipfile
from collections.abc import Callable
from dataclasses import astuple
from functools import partial
from pathlib import Path
from typing import Any

import heuristics
from branchwise.catalogue import files as topics
from branchwise.catalogue.views import EXAMPLE as TOPIC
from branchwise.formats import documents, serialization
from branchwise.formats.adrs import dates, files
from branchwise.formats.adrs import reader as adrs
from decisions.domain import diagrams
from decisions.domain.ranking import Ranking
from decisions.domain.search_settings import SearchSettings
from decisions.exchange import briefs
from decisions.exchange.sheets import reader as sheets
from decisions.exchange.sheets import writer as matrices
from decisions.exchange.trees import reader as trees
from decisions.exchange.trees import writer
from decisions.web.presenters import adr as presenter_adr
from heuristics import conditions, verdicts
from heuristics.files import native, reader
from tests.support.graphs import option, ranked
from tests.support.records import madr, nygard

REFUSALS = (documents.BadDocument, conditions.BadCondition)
REFERENCE = Path(__file__).parents[2] / "shared" / "reference"
SHEET = "xl/worksheets/sheet1.xml"
RANKING = ranked(
    option("A", 8, 6, 4), option("B", 5, None, 9), option("C", 7, 7, 7, parent=1), weights=(3, 2, 1)
)
TREE = writer.file(RANKING.graph, SearchSettings(), "json", number=1, choice=1).decode()
WORKBOOK = zipfile.ZipFile(io.BytesIO(matrices.write(RANKING, "xlsx")))
LOOSE_HEURISTIC = """\
risk:
  weights: {impact: 0.6, cost: 40%}
  thresholds: {impact: ">= 0.7", cost: null}
  veto_conditions:
    - {condition: "frequency < 2x per month", action: VETO, message: "Only {n}."}
  decision_tree: |
    IF impact > 0.8 THEN APPROVE
    ELSE REVIEW
"""
FRONT_MATTER = '---\ntitle: "Use it"\nstatus: accepted\ndate: 3 May 2021\ntags: ["a", "b"]\n---\n'
RESTRUCTURED = "1. Use it\n=========\n\n:Date: 2020-01-02\n\nStatus\n------\n\nAccepted, `a <b>`_\n"
ASCIIDOC = "= 1. Use it\n:revdate: 2020-01-02\n\n== Status\n\n|===\n|a |b\n|===\n\n* link:a[b]\n"


def require_storable(value: Any) -> None:
    if isinstance(value, dict | list | tuple):
        for each in value.items() if isinstance(value, dict) else value:
            require_storable(each)
    elif isinstance(value, str) and re.search("[\0\ud800-\udfff]", value):
        raise ValueError("PostgreSQL would refuse it")


def condition(text: str) -> None:
    conditions.truth(conditions.parse(text), {"risk": "high"})


def heuristic(text: str) -> None:
    for block in reader.read(text.encode(), name="a.md" if "```" in text else "a.yaml"):
        require_storable(astuple(block))
        if block.definition:
            verdicts.evaluate(block.definition, {})
            native.write(block.definition)


def adr(name: str, text: str) -> None:
    reading = adrs.read(files.from_uploads([(name, text.encode())]))
    if any(each.cause.startswith("reading it failed") for each in reading.skipped):
        raise RuntimeError("the reader broke, and skipped the file")
    require_storable(astuple(reading))
    serialization.to_json(reading)
    for entry in reading.entries:
        presenter_adr.html(entry.body)


def delimited(text: str) -> None:
    require_storable(astuple(sheets.read(text.encode())))


def workbook(sheet: str) -> None:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name in WORKBOOK.namelist():
            archive.writestr(name, sheet if name == SHEET else WORKBOOK.read(name))
    require_storable(astuple(sheets.read(content.getvalue())))


def tree(text: str) -> None:
    imported = trees.read(documents.parse(text.encode(), name="tree"))
    diagrams.to_dot(Ranking(imported.graph))
    writer.file(imported.graph, imported.settings, "json", number=1, choice=None)


def brief(text: str) -> None:
    with tempfile.NamedTemporaryFile(buffering=0) as file:
        file.write(text.encode())
        require_storable(astuple(briefs.read(Path(file.name)))[:-1])


def topic(text: str) -> None:
    topics.write(topics.read(text))


def document(text: str) -> None:
    documents.parse(text.encode(), name="")


def date(text: str) -> None:
    dates.find(text)


def _texts(folder: Path, pattern: str) -> list[str]:
    """Some small ones, or none where the folder is absent."""
    paths = [each for each in sorted(folder.glob(pattern)) if each.stat().st_size < 12_000]
    return [each.read_text(encoding="utf-8") for each in paths[:: len(paths) // 12 + 1]]


PARSERS: dict[str, tuple[Callable[[str], None], list[str]]] = {
    "conditions": (
        condition,
        ["risk > 0.7 AND NOT (a OR b = 'x')", "use >= 2x per month || cost ≤ 1000.5 && a != 40%"],
    ),
    "heuristics": (
        heuristic,
        [LOOSE_HEURISTIC, f"# A\n\n```yaml\n{LOOSE_HEURISTIC}```\n"] * 4
        + _texts(Path(heuristics.__file__).with_name("shipped"), "*.yaml"),
    ),
    "markdown": (
        partial(adr, "0001-a.md"),
        [nygard(1, "A", "Superseded by [2](0002-b.md)"), madr("A"), FRONT_MATTER + madr("A")] * 3
        + [f'+++\ntitle = "A"\ndate = 2020-01-02\n+++\n{madr("A")}']
        + _texts(REFERENCE, "adrs/**/0*.md"),
    ),
    "restructured": (partial(adr, "0001-a.rst"), [RESTRUCTURED, *_texts(REFERENCE, "**/*.rst")]),
    "asciidoc": (partial(adr, "0001-a.adoc"), [ASCIIDOC, *_texts(REFERENCE, "**/*.adoc")]),
    "delimited": (
        delimited,
        [
            matrices.write(RANKING, "csv").decode(),
            "Criterion;Weight;Build;Buy\nCost (1-5);60%;4,5;2\nSpeed;40%;high;7/10\n",
            *_texts(REFERENCE, "matrices/*.csv"),
        ],
    ),
    "xlsx": (workbook, [WORKBOOK.read(SHEET).decode()]),
    "trees": (
        tree,
        [TREE, TREE[: TREE.index(',\n  "x-branchwise')] + "}", *_texts(REFERENCE, "tot*/*.json")],
    ),
    "briefs": (
        brief,
        [
            'question: "Which?"\ncontext: |\n  A\nconstraints:\n  - EU: only\nnfrs: "- Fast"\n',
            *_texts(REFERENCE, "briefs/*.json"),
        ],
    ),
    "topics": (topic, [TOPIC]),
    "documents": (document, ['a: &a {b: [1, "c"]}\nd: {<<: *a, e: ~}\n', '{"a": [1.5, "b"]}']),
    "dates": (date, ["2020-03-04", "3rd of May, 2021", "01/02/24", "2020年3月4日", "May 3 2021"]),
}
