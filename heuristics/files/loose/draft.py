"""A loose heuristic while it is being read, and the words that files use for its parts."""

import re
import unicodedata
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any

from heuristics import conditions
from heuristics.conditions import BadCondition, Constant
from heuristics.definition import Fact, Label, Outcome, Rule
from heuristics.files.parser import BadBlock, Map, entries
from heuristics.validation import MOST_FACTS
from heuristics.values import ValueKind

WEIGHTS = ("weights", "pesos")
THRESHOLDS = ("thresholds", "limiares", "limites")
CRITERIA = ("criteria", "criterios")
VETOES = ("veto_conditions", "veto_condition", "vetoes", "vetos", "condicoes_de_veto")
TREES = ("decision_tree", "arvore_de_decisao")

_WORDS = {
    Outcome.VETO: """veto vetar vetado block blocks blocked blocker blocking halt stop reject
        rejected abort deny fail no_go hard_block hard_veto hard_stop bloquear bloqueia bloqueio
        bloqueado bloqueante parar pare rejeitar rejeitado reprovar reprovado abortar
        interromper""",
    Outcome.REVIEW: """review warn warning flag alert ask escalate caution soft_veto soft_block
        revisar revisao aviso avisar alerta alertar atencao sinalizar perguntar escalar""",
    Outcome.APPROVE: """approve approved proceed pass allow accept continue aprovar aprovado
        prosseguir continuar permitir aceitar""",
}
WORDS = {word: outcome for outcome, words in _WORDS.items() for word in words.split()}
_SEVERITIES = {
    Outcome.VETO: "critical high hard fatal error required mandatory critico critica alto alta",
    Outcome.REVIEW: """medium low minor soft info advisory recommended optional warnings
        non_blocking medio media baixo baixa recomendado opcional avisos alertas""",
}
SEVERITIES = {word: outcome for outcome, words in _SEVERITIES.items() for word in words.split()}
SEVERITIES |= {word: outcome for word, outcome in WORDS.items() if outcome != Outcome.APPROVE}
LABELS = {"AUTOMATE": Outcome.APPROVE, "KEEP_MANUAL": Outcome.REVIEW, "ELIMINATE": Outcome.VETO}

ARROW = re.compile(r"→|⇒|➜|-->|->|=>")
WORD = re.compile(r"[^\W\d_]+(?:[_-][^\W\d_]+)*")
QUOTED = re.compile(r""""[^"]*"|“[^”]*”""")
NEGATED = re.compile(r"\b(?:not|never|no|don't|cannot|não|nao|nunca)\W+$", re.IGNORECASE)
SEPARATOR = re.compile(r"[\]*\s]*(?:[:,.—–|+]|-+(?=\s)|$)\s*")

PORTUGUESE = {"E": "AND", "OU": "OR", "NÃO": "NOT", "NAO": "NOT"}
NOTHING = {"null", "none", "nil", "empty", "undefined"}
ASIDE = re.compile(r"""\([^()]*\)|"[^"]*"|'[^']*'""")
COMMAND = re.compile(
    r"^\W*(?:never|always|do not|don't|nunca|sempre|jamais)\b|\b(?:must|devem?)\b", re.IGNORECASE
)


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
    """The keys of a loose mapping, however they are spelled, and which of them found no use."""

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


# The words that files use for an outcome, in English and Portuguese.


def leading(text: str) -> tuple[Outcome | None, str]:
    """The outcome that it starts with, and the rest: “HALT - Ask first”."""
    word = WORD.search(text)
    outcome = WORDS.get(plain(word[0])) if word else None
    if not word or not outcome:
        return None, text
    if separator := SEPARATOR.match(text, word.end()):
        return outcome, text[separator.end() :]
    # “Pass it to legal” approves nothing.
    is_sure = outcome != Outcome.APPROVE or word[0].isupper() or plain(word[0]).startswith("ap")
    return (outcome if is_sure else None), text


def named(text: str) -> Outcome | None:
    """The strictest that it has in capitals, or that starts it or follows an arrow."""
    text = QUOTED.sub("", text)
    found = [leading(part)[0] for part in ARROW.split(text)]
    for word in WORD.finditer(text):
        if word[0].isupper() and not NEGATED.search(text[max(word.start() - 12, 0) : word.start()]):
            found.append(WORDS.get(plain(word[0])))
    return max(filter(None, found), key=lambda each: each.strictness, default=None)


def for_severity(text: str) -> Outcome | None:
    words = plain(text)
    return SEVERITIES.get(words) or SEVERITIES.get(words.partition("_")[0])


@dataclass
class LooseDraft:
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
            self.questions[question] = Fact(key, label, ValueKind.FLAG, question)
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
        if each.operator not in ("==", "!=") and any(c.kind == ValueKind.TEXT for c in constants):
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
