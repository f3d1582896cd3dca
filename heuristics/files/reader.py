"""Reads the heuristics in a YAML, JSON or Markdown file, and accounts for every block of it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import count, islice
from pathlib import PurePath

from branchwise.formats.documents import BadDocument, decode
from heuristics import validation, verdicts
from heuristics.definition import Definition
from heuristics.files import native, parser
from heuristics.files.loose import assembler
from heuristics.files.loose.assembler import FoundMapping
from heuristics.files.parser import BadBlock, FilePassage, Map
from heuristics.validation import LONGEST_ID, LONGEST_NAME

LARGEST = 2_000_000
MOST_BLOCKS = 1000
FIRST_KEY = re.compile(r"""^[ \t{"'-]*(\w[\w .-]{0,80})["']?:""", re.MULTILINE)


@dataclass(frozen=True)
class HeuristicBlock:
    line: int
    title: str
    definition: Definition | None = None
    # What was guessed or left aside.
    warnings: tuple[str, ...] = ()
    # The line and the cause, where the block is bad.
    problem: str = ""
    # It is bad, and has a heuristic's keys.
    is_broken_heuristic: bool = False

    @property
    def is_skipped(self) -> bool:
        return self.definition is None and not self.problem


def read(content: bytes, *, name: str, takes_words: bool = False) -> list[HeuristicBlock]:
    if len(content) > LARGEST:
        raise BadDocument("", f"it is over {LARGEST // 1_000_000} MB")
    text = decode(content)
    if not text.strip():
        raise BadDocument("", "it is empty")
    stem = PurePath(name).stem.strip() or "heuristic"
    found = (block for each in parser.split(text, name=name) for block in _blocks(each, stem))
    blocks = list(islice(found, MOST_BLOCKS + 1))
    if not blocks:
        raise BadDocument("", "it holds no YAML; in Markdown, put it in a ```yaml block")
    if len(blocks) > MOST_BLOCKS:
        raise BadDocument("", f"it holds over {MOST_BLOCKS:,} blocks")
    return [_with_flaws(each, takes_words) for each in _with_unique_ids(blocks)]


def _blocks(passage: FilePassage, stem: str) -> Iterator[HeuristicBlock]:
    key = FIRST_KEY.search(passage.text)
    title = key[1] if key else "Untitled"
    content = parser.CONTENT.search(passage.text)
    line = passage.line + passage.text.count("\n", 0, content.start() if content else 0)
    try:
        data = parser.load(passage)
    except BadBlock as problem:
        has_keys = bool(assembler.OWN_KEY.search(passage.text))
        yield HeuristicBlock(line, title, problem=str(problem), is_broken_heuristic=has_keys)
        return
    candidates = list(assembler.candidates(data, line, stem))
    yield from map(_block, candidates) if candidates else [HeuristicBlock(line, title)]


def _block(candidate: FoundMapping) -> HeuristicBlock:
    body = candidate.body.get("heuristic")
    is_native = native.is_native(candidate.body)
    given = body.get("id") if is_native and isinstance(body, Map) else None
    title = (given if isinstance(given, str) else candidate.id)[:LONGEST_NAME]
    try:
        if is_native:
            definition = native.read(candidate.body, candidate.line)
            return HeuristicBlock(candidate.line, title, definition)
        return HeuristicBlock(candidate.line, title, *assembler.assemble(candidate))
    except BadBlock as problem:
        return HeuristicBlock(candidate.line, title, problem=str(problem), is_broken_heuristic=True)


def _with_flaws(block: HeuristicBlock, takes_words: bool) -> HeuristicBlock:
    """A sound heuristic may still hold a rule that never fires, or have no way to approve."""
    if block.definition is None:
        return block
    dead = validation.dead_rule_problems(block.definition, takes_words=takes_words)
    flaws = list(map(str, dead))
    flaws += [f"{step.reason} {step.action}" for step, _ in verdicts.omissions(block.definition)]
    return replace(block, warnings=(*block.warnings, *(f"line {block.line}: {e}" for e in flaws)))


def _with_unique_ids(blocks: list[HeuristicBlock]) -> Iterator[HeuristicBlock]:
    taken = {block.definition.id for block in blocks if block.definition}
    seen = set()
    for block in blocks:
        if block.definition and block.definition.id in seen:
            old = block.definition.id
            ids = (f"{old[: LONGEST_ID - 5]}-{number}" for number in count(2))
            new = next(each for each in ids if each not in taken)
            taken.add(new)
            warning = f"line {block.line}: an earlier heuristic is {old}, so this one is {new}"
            renamed = replace(block.definition, id=new)
            yield HeuristicBlock(block.line, new, renamed, (*block.warnings, warning))
            continue
        if block.definition:
            seen.add(block.definition.id)
        yield block
