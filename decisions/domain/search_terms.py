"""Cuts text into the words that the log is searched by."""

import re
import unicodedata
from collections.abc import Iterator

LONGEST = 40
MOST = 20_000
MOST_ASKED = 12
# A shorter word is one slip away from too many others.
FORGIVEN_FROM = 4
TWO_SLIPS_FROM = 8

# These have no accent to take off.
LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"})
# Scripts that put no space between words, or none before an ending, are cut into pairs of signs.
UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
WORD = re.compile(f"([{UNSPACED}]+)|[^\\W_{UNSPACED}]+")
PADDING = re.compile(r"\b0+(?=\d)")
SIGNS = re.compile(r"\b([cf])(\+\+|#)")
# What people put around the subject when they ask.
QUESTION_WORDS = frozenset(
    re.findall(
        r"\w+",
        "a about adr against an and are choose chose chosen decide decided did didn do does don "
        "for from have how in instead is it not of on or our over pick picked rather reject "
        "rejected s t than that the this to use used using was we were what when which why with "
        "after all am any as at be been before being but by can could each get gets had has here i "
        "if into its just may me must my need needs now once ours ourselves out should so some "
        "such their them then there these they those us via want where who will would you your",
    )
)
# With these, a question is after the reasons against an option.
AGAINST = frozenset({"why", "not", "against", "instead", "over", "rather", "reject", "rejected"})
FOR_REASONS = re.compile(r"\b(?:why|against|reject(?:ed)?)\b")
DENYING = re.compile(r"\b(?:not|against|reject(?:ed)?)\b|n['’]t\b")
COMPARING = re.compile(r"\b(?:over|instead of|rather than)\b|(?:,|\band) not\b")

LANGUAGE = "english"


def split(text: str) -> list[str]:
    """Without case, accents or repeats."""
    return [each for each in dict.fromkeys(_cut(folded(text))) if len(each) <= LONGEST][:MOST]


def asked(query: str) -> list[str]:
    every = split(query)
    return ([each for each in every if each not in QUESTION_WORDS] or every)[:MOST_ASKED]


def passed_over(query: str) -> list[str]:
    """The words for what was not chosen, in “Why not Kafka?” or “Why NATS over Kafka?”."""
    text = folded(query)
    if not FOR_REASONS.search(text):
        return []
    first, *rest = COMPARING.split(text, maxsplit=1)
    named = split(first if DENYING.search(first) else "".join(rest))
    return [each for each in asked(query) if each in named]


def is_a_question(query: str) -> bool:
    """A word or two are keywords."""
    return len(query.split()) >= 3 or query.endswith(("?", "？"))


def folded(text: str) -> str:
    if text.isascii():
        return text.lower()
    parts = unicodedata.normalize("NFKD", text).casefold().translate(LETTERS)
    return unicodedata.normalize("NFC", "".join(c for c in parts if not unicodedata.combining(c)))


def slips(word: str) -> set[str]:
    """The word, and the word less any one letter.

    Two words share one of these if a letter is missing, added, wrong or swapped with the next.
    """
    if len(word) < FORGIVEN_FROM or not word.isalpha():
        return {word}
    return {word, *(word[:place] + word[place + 1 :] for place in range(len(word)))}


def slips_in_asking(word: str) -> set[str]:
    once = slips(word)
    return once.union(*map(slips, once)) if len(word) >= TWO_SLIPS_FROM else once


def _cut(text: str) -> Iterator[str]:
    text = PADDING.sub("", text)
    spelt = SIGNS.sub(lambda found: found[1] + ("sharp" if found[2] == "#" else "pp"), text)
    for found in WORD.finditer(spelt):
        run = found[1]
        yield from (run[at : at + 2] for at in range(len(run) - 1 or 1)) if run else [found[0]]
