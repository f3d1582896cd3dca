"""What people call the rows and columns that are neither an option nor a criterion."""

import re
from collections import Counter
from enum import Enum, auto

from decisions.graph.state import Graph
from formats.grids import tidy
from formats.tables import FORMULA_STARTS


class Label(Enum):
    OPTIONS = auto()
    CRITERIA = auto()
    WEIGHT = auto()
    MINIMUM = auto()
    SCALE = auto()
    DIRECTION = auto()
    TOTAL = auto()
    # It may be a total, or a criterion such as a vendor's "Rating".
    SUMMARY = auto()
    RANK = auto()
    ASIDE = auto()


PATTERNS = {
    Label.OPTIONS: r"(options?|alternatives?|candidates?|choices?)( names?)?|name",
    Label.CRITERIA: (
        r"criteri(a|on|ons|um)( names?)?|factors?|dimensions?|kriteri(um|en)|critères?|criterios?"
    ),
    Label.WEIGHT: (
        r"(criteri(a|on) |relative )?(weight(s|ings?|age)?|importance|wt)( in| factors?)?"
        r"|gewicht(ung)?|poids|pondération|pesos?"
    ),
    Label.MINIMUM: r"min(imums?|ima)?( scores?| required)?|must haves?|thresholds?|at least",
    Label.SCALE: r"scales?|out of|scored as",
    Label.DIRECTION: r"direction|goal|objective|better( is)?|type|impact|sense|min/max|max/min",
    Label.TOTAL: (
        # Any run of these words that is more than a SUMMARY.
        r"(?=.*(total|sum|weighted|(final|overall|composite|aggregate) \w))"
        r"((grand|sub|raw|final|overall|composite|aggregate|(un)?weighted|normali[sz]ed|of"
        r"|totals?|sum|scores?|points|average|avg|rating|results?|percent(age)?) ?)+"
        r"|.+ sub ?totals?|sub ?totals? .+"
        r"|(gewichtete )?(summe|gesamt(punktzahl|wertung)?)|total pond[eé]r(é|ado)"
    ),
    Label.SUMMARY: r"scores?|overall|results?|points|rating|average|avg|mean|median|percent(age)?",
    Label.RANK: r"(final |overall )?rank(s|ing)?|place|position|winner|best|recommend(ed|ation)",
    Label.ASIDE: (
        r"notes?|comments?|remarks?|descriptions?|units?|status|eligible|legend|id"
        r"|why|reason(s|ing)?|rationale|justification|evidence|explanation|details"
        r"|normali[sz]ed weights?|max(imum)?( scores?| possible)?"
    ),
}
LONGEST_LABEL = 60
BRACKETED = re.compile(r"[(\[][^()\[\]]*[)\]]|(/|out of|max\.?) ?\d[\d.]*", re.IGNORECASE)
DECORATION = re.compile(r"(?:[^\w/#'+=@]|_)+")
WEIGHTED_COPY = re.compile(r".*\w\W+(weighted( scores?)?|wtd\.?|[x×] ?weight)\)?", re.IGNORECASE)
MARK = "'"


def of(text: str) -> Label | None:
    if not text or len(text) > LONGEST_LABEL:
        return None
    bare = DECORATION.sub(" ", BRACKETED.sub("", text)).strip().lower()
    for label, words in PATTERNS.items():
        if re.fullmatch(words, bare):
            return label
    return Label.ASIDE if text == "#" or WEIGHTED_COPY.fullmatch(text) else None


def key(name: str) -> str:
    return tidy(name).casefold()


def marked(name: str) -> str:
    """An apostrophe says that a name such as “Total” is only a name."""
    is_mistakable = of(name) or (name.startswith(MARK) and _can_be_marked(name))
    return MARK + name if is_mistakable else name


def unmarked(text: str) -> str:
    return text.removeprefix(MARK) if _can_be_marked(text) else text


def option_names(graph: Graph) -> dict[int, str]:
    """By number. Options on different branches may share a name, and a sheet's rows may not."""
    uses = Counter(key(node.name) for node in graph.options)
    return {
        node.number: tidy(node.name) + (f" (#{node.number})" if uses[key(node.name)] > 1 else "")
        for node in graph.options
    }


def _can_be_marked(text: str) -> bool:
    bare = text.lstrip(MARK)
    return bare.startswith(FORMULA_STARTS) or of(bare) is not None
