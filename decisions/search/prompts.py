"""Fills in prompts.yaml, and states the shape of each reply."""

import json
import re
import unicodedata
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from string import Template
from typing import Any

import yaml

from decisions.graph.state import ROOT, Criterion, Graph, MustHave, Node, Result
from llm import schemas
from llm.messages import Request

TOKENS_PER_ANSWER = 90
LONGEST_KEY = 48

OPTION = schemas.record({"name": schemas.TEXT, "description": schemas.TEXT})
# The reason comes first: a small model that has to give the number first gives a worse one.
SCORE = schemas.record({"reason": schemas.TEXT, "score": schemas.whole_number(0, 10)})
CHECK = schemas.record({"reason": schemas.TEXT, "result": schemas.one_of(*map(str, Result))})


def propose(graph: Graph, parent: Node, *, count: int) -> Request:
    name = "propose" if parent.number == ROOT else "refine"
    taken = "; ".join(child.name for child in graph.children(parent.number))
    prompt = _fill(
        name,
        brief=_brief(graph),
        question=graph.brief.question,
        option=_option(parent),
        name=parent.name,
        count=count,
        taken=Template(_texts()["taken"]).substitute(names=taken) if taken else "",
    )
    return Request(
        system=_texts()["system"],
        prompt=prompt,
        schema=schemas.record({"options": schemas.several(OPTION, fewest=count, most=count)}),
        max_tokens=TOKENS_PER_ANSWER * (count + 1),
        temperature=0.4,
        examples=(_example(name),),
    )


def assess(
    graph: Graph, node: Node, criteria: Sequence[Criterion], must_haves: Sequence[MustHave]
) -> Request:
    """The reply's keys follow the criteria and then the must-haves, in the order given."""
    keys = iter(_keys([c.name for c in criteria] + [m.statement for m in must_haves]))
    sections = {
        "score": {next(keys): _criterion(each) for each in criteria},
        "check": {next(keys): each.statement for each in must_haves},
    }
    questions = [
        _fill(name, list="\n".join(f"- {key}: {text}" for key, text in section.items()))
        for name, section in sections.items()
        if section
    ]
    shapes = dict.fromkeys(sections["score"], SCORE) | dict.fromkeys(sections["check"], CHECK)
    prompt = _fill(
        "assess", brief=_brief(graph), option=_option(node), questions="\n".join(questions)
    )
    return Request(
        system=_texts()["system"],
        prompt=prompt,
        schema=schemas.record(shapes),
        max_tokens=TOKENS_PER_ANSWER * (len(shapes) + 1),
        examples=(_example("score" if criteria else "check"),),
    )


def _brief(graph: Graph) -> str:
    brief = graph.brief
    lines = [f"Question: {brief.question}"]
    if brief.context:
        lines.append(f"Context: {brief.context}")
    lists = {
        "Requirements": brief.requirements,
        "Must-haves": [each.statement for each in graph.must_haves],
    }
    for heading, items in lists.items():
        if items:
            lines += [f"{heading}:", *(f"- {item}" for item in items)]
    return "\n".join(lines)


def _option(node: Node) -> str:
    return f"{node.name}. {node.description}".strip()


def _criterion(criterion: Criterion) -> str:
    return criterion.description or f"How good is it for {criterion.name}?"


def _keys(texts: Sequence[str]) -> list[str]:
    """Distinct keys that any provider accepts. Their words keep a small model on the subject."""
    keys: list[str] = []
    for text in texts:
        plain = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode().lower()
        key = "_".join(re.findall("[a-z0-9]+", plain)) or "item"
        if len(key) > LONGEST_KEY:
            key = key[:LONGEST_KEY].rsplit("_", 1)[0]
        while key in keys:
            key = f"{key}_{len(keys) + 1}"
        keys.append(key)
    return keys


def _fill(prompt: str, /, **values: object) -> str:
    return Template(_texts()[prompt]["text"]).substitute(values)


def _example(prompt: str) -> tuple[str, str]:
    example = _texts()[prompt]["example"]
    return example["prompt"], json.dumps(example["reply"])


@cache
def _texts() -> dict[str, Any]:
    return yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8"))
