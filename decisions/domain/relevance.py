"""How well a record answers a question, by its words and its meaning.

The weights were tuned on two thirds of benchmarks/questions.yaml.
"""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

# Okapi BM25's two constants.
SATURATION, LENGTH_MATTERS = 1.5, 0.75
FOR_WORDS, FOR_THE_HEADLINE, FOR_A_WHOLE_HEADLINE = 0.3, 0.08, 0.1
# A record that chose a thing says more of it than one that turned it down, so this is large.
FOR_A_REJECTION = 0.4
# Stands in for the meaning of a record that has no embedding yet.
MEANING_OF_WORDS = 0.6
# A record with none of the words must be at least this like the question.
LEAST_LIKENESS = 0.28
# One with only some of them must reach this share of the best score.
LEAST_SHARE = 0.6
# One that is offered unasked must reach this, by its likeness and its share of the words.
LEAST_CLOSENESS, FOR_SHARED_WORDS = 0.56, 0.2


@dataclass(frozen=True)
class AskedWord:
    # Finds its forms, and its likely spellings, in folded text.
    pattern: re.Pattern[str]
    # The share of the log's records that hold it.
    share: float
    # Ids, of the latest records only.
    in_text: frozenset[int]
    in_headline: frozenset[int]

    @property
    def weight(self) -> float:
        # A word that no record holds tells none apart, and only makes every match less sure.
        return math.log(1 + 1 / self.share) if self.share else 1


@dataclass(frozen=True)
class Candidate:
    id: int
    # Folded.
    text: str
    has_every_word: bool
    likeness: float | None
    # How much of what the question says was not chosen it turned down, from 0 to 1.
    rejection: float


def by_presence(words: Sequence[AskedWord], most: int) -> list[int]:
    """The records that are worth reading, by which of the words they hold."""
    points: dict[int, float] = {}
    for word in words:
        for each in (*word.in_text, *word.in_headline):
            points[each] = points.get(each, 0) + word.weight
    return sorted(points, key=lambda each: (points[each], each), reverse=True)[:most]


def rejection(words: Sequence[AskedWord], chosen: str, lost: Sequence[str]) -> float:
    """The largest share of the words that one lost option's name has and the choice lacks."""
    every = sum(word.weight for word in words) or 1
    others = [word for word in words if not word.pattern.search(chosen)]
    shares = (sum(word.weight for word in others if word.pattern.search(name)) for name in lost)
    return max(shares, default=0) / every


def best_first(words: Sequence[AskedWord], candidates: Sequence[Candidate]) -> list[int]:
    """The ids of those that are worth showing. Equals keep their order."""
    usual = fmean([len(each.text) for each in candidates] or [1])
    scores = {each.id: _score(words, each, usual) for each in candidates}
    least = LEAST_SHARE * max(scores.values(), default=0)
    shown = (e.id for e in candidates if e.has_every_word or 0 < scores[e.id] >= least)
    return sorted(shown, key=lambda each: -round(scores[each], 2))


def is_close(words: Sequence[AskedWord], record_id: int, likeness: float | None) -> bool:
    """Whether it is on the question's subject. The best of a log may be far from that."""
    every = sum(word.weight for word in words) or 1
    if likeness is None:
        return 2 * sum(word.weight for word in words if record_id in word.in_headline) >= every
    shared = sum(word.weight for word in words if record_id in word.in_text) / every
    return likeness + FOR_SHARED_WORDS * shared >= LEAST_CLOSENESS


def _score(words: Sequence[AskedWord], record: Candidate, usual_length: float) -> float:
    damping = SATURATION * (1 - LENGTH_MATTERS + LENGTH_MATTERS * len(record.text) / usual_length)
    text = headline = 0.0
    every = sum(word.weight for word in words) or 1
    for word in words:
        count = max(len(word.pattern.findall(record.text)), record.id in word.in_text)
        text += word.weight / every * count / (count + damping)
        headline += word.weight / every * (record.id in word.in_headline)
    meaning = MEANING_OF_WORDS * text if record.likeness is None else record.likeness
    if not text and meaning < LEAST_LIKENESS:
        return 0
    is_whole = bool(words) and all(record.id in word.in_headline for word in words)
    headline = FOR_THE_HEADLINE * headline + FOR_A_WHOLE_HEADLINE * is_whole
    return max(meaning, 0) + FOR_WORDS * text + headline + FOR_A_REJECTION * record.rejection
