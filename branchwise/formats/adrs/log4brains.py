"""Tags and deciders as log4brains can read them, and the way back to what people wrote.

It splits tags at each space or comma, and deciders at each comma, however they are escaped.
"""

import re
from collections.abc import Callable, Sequence


def tag(name: str) -> str:
    return "-".join(re.findall(r"[^\s,\ufeff]+", name)) or "-"


def decider(name: str) -> str:
    return " ".join(name.replace(",", " ").split()) or "-"


def restored(listed: Sequence[str], exact: Sequence[str], spell: Callable[[str], str]) -> list[str]:
    """`listed` decides who is there, since people edit that line and not the exact one."""
    names = []
    for each in listed:
        names += [name for name in exact if spell(name) == each] or [each]
    return sorted(set(names), key=[*exact, *names].index)
