"""Reads heuristic files that a test spells out, and tries facts on them."""

from textwrap import dedent

from heuristics import verdicts
from heuristics.files import facts, reader


def blocks(text, name="gate.yaml"):
    return reader.read(dedent(text).encode(), name=name)


def only(text, name="gate.yaml"):
    (block,) = blocks(text, name)
    assert block.definition, block.problem
    return block.definition


def verdict(definition, **known):
    written = facts.read({key: str(value) for key, value in known.items()})
    return verdicts.evaluate(definition, facts.for_heuristic(definition, written))


def outcome(definition, **known):
    return verdict(definition, **known).outcome
