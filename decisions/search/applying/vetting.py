"""Keeps a model's non-answers out of the graph."""

import re
from collections.abc import Sequence

from catalogue.keywords import stems
from decisions.graph import likeness

KINDS = r"(?:option|solution|approach|alternative|choice|answer|name|strategy|path)"
THINGS = rf"(?:{KINDS}|database|framework|library|plan|product|service|style|tool|vendor)"
PLACEHOLDER = re.compile(
    rf"(?:\w+[ _-])?{THINGS}[ _#-]+(?:[a-cx-z]|\d\d?)(?:: (?:tbd|{KINDS} \w))?|placeholder|\W*|"
    rf"(?:the |an? |your )?{KINDS}(?:[ _#-]+(?:[a-z]|one|two|three|name|here)|[ _#-]*\d)?|"
    r"n/?a|none|tbd|todo|string|unknown|other|example|lorem ipsum.*|<.*>|\[.*\]|\{.*\}",
    re.I,
)
# “Improved option” names the operation, and “A + B” the letters of the prompt.
MADE = r"(?:aggregated?|combined|final|hybrid|improved|layered|merged|parallel|refined|unified)"
LETTER = rf"(?:{KINDS} )?[a-f]"
OPERATION = re.compile(
    rf"(?:the |an? )?(?:{MADE}(?: (?:{KINDS}|version))?|combination|refinement|best.of.both)"
    rf"(?: #?\d)?|{LETTER}(?:(?: ?[+&,] ?|,? and | with ){LETTER})+",
    re.I,
)
# `grafana_admin` is no product's name, though `pg_cron` is.
IDENTIFIER = re.compile(r"(?!(?:pg|mod|ngx)_)[a-z][a-z0-9]*(?:_[a-z0-9]+)+")
DANGLING = re.compile(
    r"(?:\b(?:a|an|and|are|because|but|by|for|of|or|such as|than|that|the|to|which|with)|"
    r"(?<!as )(?<!as it )\bis|[,:;(–-])$"
)
QUESTION = re.compile(r"^Q\d*:|\?$")
# “Should we adopt X?” names an option, which is no echo.
PROPOSES = re.compile(r"\s*(?:can|could|do|is|shall|should)\b.*\?", re.I | re.S)
SENTENCES = re.compile(r".*[.!?](?=\s)", re.S)
# The share of a requirement's words that make a name a mere echo of it.
ECHO_FROM = 0.6
SHORTEST_ECHO = 3
JOINING = frozenset({"a", "an", "and", "as", "for", "in", "of", "on", "the", "to", "with"})


def is_an_answer(name: str, demands: Sequence[str]) -> bool:
    """`demands` are the question, the requirements and the must-haves."""
    name = name.strip(" .")
    if IDENTIFIER.fullmatch(name):
        return any(name in each for each in demands)
    if QUESTION.search(name):
        return False
    is_echo = any(_echoes(name, each) for each in demands if not PROPOSES.match(each))
    return not (is_echo or PLACEHOLDER.fullmatch(name) or DANGLING.search(name))


def is_a_new_answer(name: str, demands: Sequence[str], sources: Sequence[str]) -> bool:
    """For an option that was made of others. `sources` are their names, and its critiques'."""
    is_borrowed = likeness.identity(name) in map(likeness.identity, sources)
    is_generic = OPERATION.fullmatch(name.strip(" ."))
    return is_an_answer(name, demands) and not (is_borrowed or is_generic)


def speaks_of(description: str, names: Sequence[str]) -> bool:
    """A small model may describe two products that it was never asked about."""
    telling = {each for name in names for each in stems(name)} - JOINING
    # Chinese and Japanese set no spaces around a name.
    is_named = any(
        name.casefold() in description.casefold() for name in names if not name.isascii()
    )
    return is_named or not telling.isdisjoint(stems(description))


def finished(text: str) -> str:
    """Without a last sentence that breaks off. One that only lacks its full stop is whole."""
    text = text.strip()
    if not (DANGLING.search(text) or text.count("(") > text.count(")")):
        return text
    whole = SENTENCES.match(text)
    return whole[0] if whole else ""


def _echoes(name: str, demand: str) -> bool:
    ours, theirs = set(stems(name)), set(stems(demand))
    return len(ours) >= SHORTEST_ECHO and len(ours & theirs) >= ECHO_FROM * len(ours | theirs)
