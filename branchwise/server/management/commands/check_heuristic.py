import json
import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from branchwise.formats import documents
from branchwise.formats.documents import BadDocument
from branchwise.server.management import base
from branchwise.server.management.base import BranchwiseCommand, printable
from heuristics import values, verdicts
from heuristics.definition import Definition, Outcome
from heuristics.files import facts, reader
from heuristics.files.reader import HeuristicBlock
from heuristics.verdicts import Verdict

NOT_APPROVED = 1


class Command(BranchwiseCommand):
    help = "Evaluate each heuristic in a file against some facts."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="a YAML, JSON or Markdown file")
        parser.add_argument("--facts", type=Path, help="a YAML or JSON mapping of facts")
        parser.add_argument("--json", action="store_true", help="print the result as JSON")

    def handle(self, *args: Any, **options: Any) -> None:
        path, facts_path = options["file"], options["facts"]
        with base.reading(path):
            blocks = _blocks(path)
        found = [(block, block.definition) for block in blocks if block.definition]
        definitions = [definition for _, definition in found]
        with base.reading(facts_path):
            given = facts.read(documents.read(facts_path)) if facts_path else {}
            known = [facts.for_heuristic(each, given) for each in definitions]
        for block in blocks:
            for message in filter(None, [block.problem, *block.warnings]):
                self.tell(f"{path}: {message} ({block.title}{', not read' * bool(block.problem)})")
        for message in facts.unused(definitions, given):
            self.tell(f"{facts_path}: {message}")
        results = [
            (block, definition, verdicts.evaluate(definition, its_facts))
            for (block, definition), its_facts in zip(found, known, strict=True)
        ]
        if options["json"]:
            listed = [_listed(*each) for each in results]
            self.stdout.write(json.dumps(listed, indent=2))
        else:
            parts = [_described(definition, verdict) for _, definition, verdict in results]
            summary = _summary(blocks, [verdict.outcome for _, _, verdict in results])
            self._print("\n\n".join([*parts, summary]))
        # A heuristic that could not be read has not approved, and may hold the veto.
        is_whole = not any(block.is_broken_heuristic for block in blocks)
        if not is_whole or any(verdict.outcome != Outcome.APPROVE for _, _, verdict in results):
            raise SystemExit(NOT_APPROVED)

    def _print(self, text: str) -> None:
        """A crash on an accent would exit 1, like a verdict."""
        encoding = sys.stdout.encoding or "utf-8"
        self.stdout.write(text.encode(encoding, "replace").decode(encoding))


def _blocks(path: Path) -> list[HeuristicBlock]:
    content = documents.bytes_of(path, largest=reader.LARGEST)
    blocks = reader.read(content, name=path.name, takes_words=True)
    if any(block.definition for block in blocks):
        return blocks
    causes = [block.problem for block in blocks if block.problem]
    causes = causes or [warning for block in blocks for warning in block.warnings]
    usual = "it holds no heuristic: one needs weights, thresholds, veto conditions or a tree"
    raise BadDocument("", "; ".join(causes) or usual)


def _listed(block: HeuristicBlock, definition: Definition, verdict: Verdict) -> dict[str, Any]:
    score = verdict.score
    return {
        "id": definition.id,
        "name": definition.name,
        "line": block.line,
        "verdict": verdict.outcome.value,
        "label": verdict.label or None,
        "score": float(score.low) if score and score.low == score.high else None,
        "reasons": verdict.reasons,
        "questions": [each.text for each in verdict.questions],
        "unknown_facts": [each.key for each in verdict.questions if each.key],
        "conditions": verdict.conditions,
        "next_steps": verdict.next_steps,
        "route": verdict.route.name if verdict.route else None,
        "warnings": list(block.warnings),
    }


def _described(definition: Definition, verdict: Verdict) -> str:
    heading = f"{verdict.outcome:<8} {definition.name}"
    if definition.id.replace("_", " ").casefold() != definition.name.casefold():
        heading += f" ({definition.id})"
    if verdict.label:
        heading += f": {verdict.label}"
    if verdict.score and verdict.score.low == verdict.score.high:
        heading += f", score {values.shown(values.ValueKind.SHARE, verdict.score.low)}"
    details = [
        *verdict.reasons,
        *(
            f"Question: {each.text}" + f" [{each.key}]" * bool(each.key)
            for each in verdict.questions
        ),
        *(f"Condition: {each}" for each in verdict.conditions),
        *(f"Next: {each}" for each in verdict.next_steps),
    ]
    lines = [f"{'':<8} {line}" for each in details for line in each.splitlines() if line.strip()]
    return "\n".join(map(printable, [heading, *lines]))


def _summary(blocks: list[HeuristicBlock], outcomes: list[Outcome]) -> str:
    counts = {outcome.value: outcomes.count(outcome) for outcome in Outcome}
    counts["not read"] = sum(bool(block.problem) for block in blocks)
    counts["skipped as no heuristic"] = sum(block.is_skipped for block in blocks)
    return ", ".join(f"{count} {words}" for words, count in counts.items() if count)
