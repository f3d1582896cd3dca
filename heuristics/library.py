"""The heuristics that come with Branchwise."""

from functools import cache
from pathlib import Path

import yaml

from heuristics.definition import Definition

FOLDER = Path(__file__).parent / "shipped"
FIRST_GATE = "readiness"
ORDER = [FIRST_GATE, "strategy", "scope", "coherence", "automation"]
ORDER += ["security", "cost", "operations", "routing"]


@cache
def shipped() -> dict[str, Definition]:
    texts = {name: (FOLDER / f"{name}.yaml").read_text(encoding="utf-8") for name in ORDER}
    return {n: Definition.from_json(yaml.safe_load(t)["heuristic"]) for n, t in texts.items()}
