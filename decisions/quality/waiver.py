"""Proposals store this, so a new field needs a default."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Waived:
    item: str
    reason: str
    by: str
