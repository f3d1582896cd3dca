"""The keys of a loose mapping, however they are spelled, and which of them found no use."""

import re
import unicodedata
from typing import Any

from heuristics.files.loading import Map, entries

WEIGHTS = ("weights", "pesos")
THRESHOLDS = ("thresholds", "limiares", "limites")
CRITERIA = ("criteria", "criterios")
VETOES = ("veto_conditions", "veto_condition", "vetoes", "vetos", "condicoes_de_veto")
TREES = ("decision_tree", "arvore_de_decisao")


def plain(text: str) -> str:
    """“Condições de veto” and “vetoConditions”, as words in lower case joined by underscores."""
    letters = (c for c in unicodedata.normalize("NFD", text) if not unicodedata.combining(c))
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", "".join(letters))
    return "_".join(re.findall(r"[^\W_]+", spaced.casefold()))


def one_line(text: str) -> str:
    return " ".join(text.split())


def texts(value: Any) -> list[str]:
    """Each part of it, as words."""
    found = []
    for key, part, _ in entries(value, 0):
        words = part.strip() if isinstance(part, str) else "; ".join(texts(part))
        found.append(f"{key}: {words}" if key and words else key or words)
    return [each for each in found if each]


class Fields:
    def __init__(self, mapping: Map) -> None:
        self.mapping = mapping
        self.unused = dict(mapping)
        self._spellings: dict[str, list[str]] = {}
        for key in mapping:
            self._spellings.setdefault(plain(key), []).append(key)

    def keys(self, *names: str) -> list[str]:
        """As the file spells them, for those that have a value."""
        spelled = (key for name in names for key in self._spellings.get(name, ()))
        return [key for key in spelled if self.unused.get(key) is not None]

    def peek(self, *names: str) -> Any:
        return next((self.mapping[key] for key in self.keys(*names)), None)

    def take(self, *names: str) -> list[tuple[Any, int]]:
        """The value and line of each."""
        return [(self.unused.pop(key), self.mapping.lines[key]) for key in self.keys(*names)]

    def text(self, *names: str) -> str:
        """The first of them that is text."""
        keys = (key for key in self.keys(*names) if isinstance(self.mapping[key], str))
        return next((str(self.unused.pop(key)).strip() for key in keys), "")

    def texts(self, *names: str) -> tuple[str, ...]:
        return tuple(each for value, _ in self.take(*names) for each in texts(value))
