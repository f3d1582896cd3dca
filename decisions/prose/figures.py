"""Keeps a model's own numbers out of its draft."""

import re

NUMBER = re.compile(r"\d+(?:[.,]\d+)*")
SENTENCE = re.compile(r"\S.*?[.!?。](?=\s|$)")


def without_invented(draft: str, told: str) -> str:
    """Only whole sentences stay, and only those whose numbers the model was told."""
    known = set(NUMBER.findall(told))
    sentences = dict.fromkeys(SENTENCE.findall(" ".join(draft.split())))
    return " ".join(each for each in sentences if known.issuperset(NUMBER.findall(each)))
