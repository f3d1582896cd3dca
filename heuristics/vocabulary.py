"""What the app that applies heuristics tells the editor about its own world."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from django.conf import settings
from django.utils.module_loading import import_string

from heuristics.definition import Fact


@dataclass(frozen=True)
class Vocabulary:
    # Those that it can supply itself.
    facts: Sequence[Fact]
    phases: Mapping[str, str]
    decision_types: Mapping[str, str]


@cache
def known() -> Vocabulary:
    return import_string(settings.HEURISTIC_VOCABULARY)()
