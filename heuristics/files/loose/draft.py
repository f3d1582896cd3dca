"""A loose heuristic while it is being read."""

import re
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any

from heuristics import conditions
from heuristics.conditions import BadCondition, Constant
from heuristics.definition import Fact, Label, Rule
from heuristics.files.loading import BadBlock
from heuristics.files.loose.fields import one_line
from heuristics.soundness import MOST_FACTS
from heuristics.values import Kind

PORTUGUESE = {"E": "AND", "OU": "OR", "NÃO": "NOT", "NAO": "NOT"}
NOTHING = {"null", "none", "nil", "empty", "undefined"}
ASIDE = re.compile(r"""\([^()]*\)|"[^"]*"|'[^']*'""")
COMMAND = re.compile(
    r"^\W*(?:never|always|do not|don't|nunca|sempre|jamais)\b|\b(?:must|devem?)\b", re.IGNORECASE
)


@dataclass
class Draft:
    line: int
    # Those that weights, thresholds and criteria name. Their kinds are settled last.
    facts: dict[str, Fact] = field(default_factory=dict)
    # The flags that stand for prose, by their question.
    questions: dict[str, Fact] = field(default_factory=dict)
    pass_mark: Decimal = Decimal("0.70")
    vetoes: list[Rule] = field(default_factory=list)
    termination: Rule | None = None
    branches: list[Rule] = field(default_factory=list)
    fallback: Rule = field(default_factory=Rule)
    labels: dict[str, Label] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)
    notes: dict[str, list[Any]] = field(default_factory=dict)
    _named: set[str] = field(default_factory=set)

    @property
    def rules(self) -> list[Rule]:
        return [*self.vetoes, *filter(None, [self.termination]), *self.branches]

    def warn(self, line: int, message: str) -> None:
        self.warnings.append(f"line {line}: {message}")

    def note(self, heading: str, value: Any) -> None:
        if value:
            self.notes.setdefault(heading, []).append(value)

    def when(self, text: str, *, must_hold: bool = False) -> str:
        """A condition that is true where the text is, or where it fails if it must hold."""
        text = _unbracketed(one_line(text))
        formula = as_formula(text)
        if formula is None:
            key = self._flag_for(text, must_hold=must_hold)
            return f"NOT {key}" if must_hold else key
        self._named.update(conditions.keys(conditions.parse(formula)))
        return negated(formula) if must_hold else formula

    def _flag_for(self, prose: str, *, must_hold: bool) -> str:
        label = prose.rstrip(".:;")
        question = label if label.endswith("?") else f"Is this so: {label}?"
        # A yes to “Never skip the review” would mean that all is well.
        if not must_hold and not label.endswith("?") and COMMAND.search(ASIDE.sub("", label)):
            label, question = f"Broken: {label}", f"Is this rule broken: {label}?"
        if question not in self.questions:
            if len(self.questions) >= MOST_FACTS:
                raise BadBlock(self.line, f"a heuristic can have {MOST_FACTS} facts at most")
            taken = {*self.facts, *self._named, *(each.key for each in self.questions.values())}
            key = base = conditions.key_for(label)
            number = 1
            while key in taken:
                number += 1
                key = f"{base}_{number}"
            self.questions[question] = Fact(key, label, Kind.FLAG, question)
        return self.questions[question].key


def as_formula(text: str) -> str | None:
    """It in the condition language, or None where it is prose."""
    formula = re.sub(
        r"""'[^']*'|"[^"]*"|[\w.-]+|[=!]==""",
        lambda found: {"===": "==", "!==": "!=", **PORTUGUESE}.get(found[0], found[0]),
        text,
    )
    return next((each for each in (text, formula) if _can_be_evaluated(each)), None)


def grouped(formula: str) -> str:
    is_joined = isinstance(conditions.parse(formula), conditions.Joined)
    return f"({formula})" if is_joined else formula


def negated(formula: str) -> str:
    return f"NOT {formula}" if conditions.is_key(formula) else f"NOT ({formula})"


def _can_be_evaluated(text: str) -> bool:
    try:
        condition = conditions.parse(text)
    except BadCondition:
        return False
    for each in conditions.comparisons(condition):
        constants = [side for side in (each.left, each.right) if isinstance(side, Constant)]
        if each.operator not in ("==", "!=") and any(c.kind == Kind.TEXT for c in constants):
            return False
    keys = conditions.keys(condition)
    # No fact can be given as null, which means unknown.
    return bool(keys) and all(conditions.is_key(key) and key not in NOTHING for key in keys)


def _unbracketed(text: str) -> str:
    if not (text.startswith("(") and text.endswith(")")):
        return text
    depth = 0
    for character in text[:-1]:
        depth += {"(": 1, ")": -1}.get(character, 0)
        if depth == 0:
            return text
    return text[1:-1].strip()
