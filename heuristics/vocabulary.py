"""What the app that applies heuristics tells the editor about its own world."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from heuristics.definition import Fact


@dataclass
class Vocabulary:
    # Those that it can supply itself.
    facts: Sequence[Fact] = ()
    phases: Mapping[str, str] = field(default_factory=dict)
    decision_types: Mapping[str, str] = field(default_factory=dict)


known = Vocabulary()
