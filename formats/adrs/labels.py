"""Tells which field or section a heading or a label names."""

import re
from functools import lru_cache

from formats.adrs import vocabulary

LONGEST = 80
NUMBERING = re.compile(r"^\W*(?:\d{1,2}(?:\.\d{1,2})*[.)、]?|[IVX]{1,4}\.)\s*")
EMOJI_CODE = re.compile(r"^:\w+:\s")
TRANSLATION = re.compile(r"[(（/|]")
SUBTITLE = re.compile(r"\s[-–—]\s|[:：]")
PROSE = ("context", "decision", "consequences")


def wordings(label: str) -> list[str]:
    """The whole, and then its parts: “1. Statut (Status)” says one thing twice."""
    label = NUMBERING.sub("", EMOJI_CODE.sub("", label))
    return [vocabulary.key(each) for each in [label, *TRANSLATION.split(label)]]


def of(label: str) -> str:
    """The name of its list in words/labels.yaml, “supersedes”, “superseded_by”, or nothing."""
    return _of(label) if len(label) <= LONGEST else ""


@lru_cache(maxsize=4096)
def _of(label: str) -> str:
    for wording in wordings(label)[:3]:
        if name := vocabulary.meanings("labels").get(wording):
            return name
        if (name := vocabulary.meanings("statuses").get(wording, "")).startswith("supersed"):
            return "" if name == "superseded" else name
        if name := _dated_event(wording):
            return name
    # “Decision: use a queue”, or “Situation - Context”.
    names = (vocabulary.meanings("labels").get(wordings(each)[0]) for each in SUBTITLE.split(label))
    return next((name for name in names if name in PROSE and name), "")


def _dated_event(wording: str) -> str:
    if not vocabulary.pattern("dates", "words").search(wording):
        return ""
    event = vocabulary.key(vocabulary.pattern("dates", "words", "fillers").sub("", wording))
    return vocabulary.meanings("dates").get(event, "")
