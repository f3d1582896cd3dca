"""The criteria that each decision type starts with."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml


@cache
def of(decision_type: str) -> list[dict[str, Any]]:
    text = Path(__file__).with_name("criteria.yaml").read_text(encoding="utf-8")
    return yaml.safe_load(text)[decision_type]
