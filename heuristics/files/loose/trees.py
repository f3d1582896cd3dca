"""A decision tree's clauses, as a termination, branches and a fallback."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from enum import Enum
from typing import Any

from heuristics.conditions import BadCondition
from heuristics.definition import Label, Outcome, Rule
from heuristics.files.loose import draft, vetoes
from heuristics.files.loose.draft import (
    TREES,
    Fields,
    LooseDraft,
    as_formula,
    grouped,
    negated,
    one_line,
    texts,
)
from heuristics.files.parser import BadBlock, Map, entries
from heuristics.validation import MOST_RULES

WITH_CONDITIONS = re.compile(
    r"\b(?:with|com) (?:conditions?|condiç\w+|ressalvas?)\b[\s:—–-]*", re.I
)
ACTION = re.compile(r"^\W*(?:ACTION|AÇÃO|RECOMMEND)\s*:(.*)", re.MULTILINE)
FAULT = re.compile(r"\b(?:contradi|viola|breach)", re.IGNORECASE)
NO_LABELS = {"ACTION", "AÇÃO", "RECOMMEND", "NOT", "NÃO", "NEVER", "NUNCA"}


THEN = re.compile(rf"\b(?:then|ent[ãa]o)\b|{draft.ARROW.pattern}", re.IGNORECASE)
BULLET = re.compile(r"[\s│├└─|*•]*(?:-\s+|\d+[.)]\s+)?")
HEADING = re.compile(r"(?:PRIMARY|SECONDARY|TERTIARY|STEP|PASSO)\b[^:]*:\s*(?=(?:ELSE|IF|SE)\b)")
INLINE_ELSE = re.compile(r"(?<=\S) +(?=(?:ELSE|SENÃO)\b)")
CONTINUES = re.compile(rf"(?:AND|OR|E|OU)\b|{THEN.pattern}", re.IGNORECASE)
OTHERWISE = ("else", "otherwise", "senao")

LEADING_ARROW = re.compile(rf"^ *(?:{THEN.pattern})", re.MULTILINE | re.IGNORECASE)


@dataclass
class Chain:
    """An IF with its ELSE IFs and its ELSE."""

    depth: int
    conditions: list[str] = field(default_factory=list)
    # The last condition has no result of its own, so that deeper clauses refine it.
    is_open: bool = False
    is_ended: bool = False

    def path(self, *, in_full: bool) -> list[str]:
        """What holds in its last clause. Order alone may say that the earlier ones do not."""
        own = [] if self.is_ended else self.conditions[-1:]
        earlier = self.conditions[: len(self.conditions) - len(own)]
        return [*map(negated, earlier if in_full else []), *own]


def read(draft: LooseDraft, fields: Fields) -> None:
    for tree, line in fields.take(*TREES):
        found = list(read_clauses(tree))
        if sum(each.part != ClausePart.OTHER for each in found) > MOST_RULES:
            raise BadBlock(line, f"a heuristic can have {MOST_RULES} rules at most")
        if any(each.part == ClausePart.OTHER for each in found):
            draft.note("decision_tree", tree)
        if all(each.part == ClausePart.OTHER for each in found):
            draft.warn(line, "the decision tree has no IF that can be read, so it gives REVIEW")
            message = "The decision tree is in the notes, for a person to follow."
            draft.fallback = Rule("", Outcome.REVIEW.value, message)
            continue
        try:
            _Tree(draft, line).read([each for each in found if each.part != ClausePart.OTHER])
        except BadCondition as problem:
            raise BadBlock(line, f"a branch of the decision tree is too large: {problem}") from None


class ClausePart(Enum):
    ELSE_IF = r"(?:else|sen[ãa]o),?\s*(?:if|se)\b|elif\b"
    IF = r"(?:if|se)(?![\w'-])|(?-i:WHEN|QUANDO)\b"
    ELSE = r"(?:else|otherwise|sen[ãa]o|caso contr[áa]rio)\b"
    FALLBACK = r"(?:fallback|default|padr[ãa]o)\s*(?=:|→|->)"
    TERMINATION = r"(?:termination|t[ée]rmino|termina[çc][ãa]o)\s*:"
    CONSTRAINT = r"(?:constraint|restri[çc][ãa]o)\s*:"
    # A heading, or anything else.
    OTHER = ""


@dataclass
class TreeClause:
    part: ClausePart
    depth: int
    text: str
    # Where YAML has already set it apart from the condition.
    result: str | None = None

    def halves(self) -> tuple[str, str]:
        """The condition, and what follows from it."""
        if self.result is not None:
            return self.text, self.result
        cut = THEN.search(self.text) or re.search(r":(?:\s|$)|\n|,\s", self.text)
        if not cut:
            return self.text, ""
        return self.text[: cut.start()].strip(" \n:,"), self.text[cut.end() :].strip(" \n:")


class _Tree:
    def __init__(self, draft: LooseDraft, line: int) -> None:
        self.draft, self.line = draft, line
        self.fallbacks: list[Rule] = []
        self.is_unsure = False

    def read(self, found: list[TreeClause]) -> None:
        draft = self.draft
        branching = (ClausePart.IF, ClausePart.ELSE_IF, ClausePart.ELSE)
        self._branches([each for each in found if each.part in branching])
        for clause in found:
            if clause.part == ClausePart.TERMINATION and clause.text.strip():
                self._termination(clause)
            # An ELSE leaves no case for a FALLBACK to catch.
            elif clause.part == ClausePart.FALLBACK and clause.text.strip() and self.fallbacks:
                draft.note("fallback", one_line(clause.text))
            elif clause.part == ClausePart.FALLBACK and clause.text.strip():
                self.fallbacks.append(self._rule("", clause.text))
        if self.fallbacks:
            draft.fallback = self.fallbacks[0]
        # Only a tree that lists nothing but objections approves by staying silent.
        elif (
            self.is_unsure or draft.labels or Outcome.APPROVE in map(self._outcome, draft.branches)
        ):
            draft.warn(self.line, "the decision tree has no fallback, so any other case is REVIEW")
            draft.fallback = Rule("", Outcome.REVIEW.value, "No branch of the tree holds.")
        for clause in found:
            if clause.part == ClausePart.CONSTRAINT and clause.text.strip():
                self._constraint(one_line(clause.text))

    def _branches(self, found: list[TreeClause]) -> None:
        chains: list[Chain] = []
        ordered, spelled_out = [], []
        has_several = False
        for clause, following in zip(found, [*found[1:], None], strict=False):
            while len(chains) > 1 and clause.depth <= chains[-2].depth:
                chains.pop()
            if not chains or (chains[-1].is_open and clause.depth > chains[-1].depth):
                chains.append(Chain(clause.depth))
            elif clause.part == ClausePart.IF and chains[-1].is_ended:
                chains[-1], has_several = Chain(clause.depth), True
            chain, result = chains[-1], clause.text
            chain.is_ended = clause.part == ClausePart.ELSE
            if not chain.is_ended:
                condition, result = clause.halves()
                chain.conditions.append(self.draft.when(condition or "This branch applies"))
            has_inner = (
                following and following.part == ClausePart.IF and following.depth > clause.depth
            )
            chain.is_open = bool(has_inner) and draft.named(result) in (None, Outcome.APPROVE)
            if chain.is_open:
                self.draft.note("decision_tree", one_line(result))
                continue
            outer = [each for parent in chains[:-1] for each in parent.path(in_full=True)]
            rule = self._rule(_all([*outer, *chain.path(in_full=False)]), result)
            ordered.append(rule)
            spelled_out.append((rule, [*outer, *chain.path(in_full=True)]))
        if has_several:
            # The first branch that holds ends a tree, and must not hide a later chain's veto.
            self.draft.warn(self.line, "the tree has several IF/ELSE chains: the strictest wins")
            ordered = [replace(rule, when=_all(path)) for rule, path in spelled_out]
            ordered.sort(key=lambda rule: -self._outcome(rule).strictness)
        self.draft.branches += [rule for rule in ordered if rule.when]
        self.fallbacks += [rule for rule in ordered if not rule.when]

    def _termination(self, clause: TreeClause) -> None:
        clause = replace(clause, text=re.sub(r"^\s*(?:IF|SE)\b", "", clause.text))
        has_result = clause.result or THEN.search(clause.text)
        condition, result = clause.halves() if has_result else (clause.text, "")
        if not result:
            is_fault = FAULT.search(condition) or draft.named(condition) == Outcome.VETO
            result = Outcome.VETO if is_fault else Outcome.REVIEW
            self.draft.warn(self.line, f"the termination names no outcome, and gives {result}")
        rule = self._rule(self.draft.when(condition or "The tree ends"), result)
        if self.draft.termination:
            self.draft.branches.insert(0, rule)
        else:
            self.draft.termination = rule

    def _constraint(self, text: str) -> None:
        draft = self.draft
        if as_formula(text):
            draft.vetoes.append(Rule(draft.when(text, must_hold=True), Outcome.VETO.value))
            return

        def bound(rule: Rule) -> Rule:
            is_approval = self._outcome(rule) == Outcome.APPROVE
            return replace(rule, conditions=(*rule.conditions, text)) if is_approval else rule

        draft.warn(self.line, f"the constraint “{text[:60]}” is a condition of every approval")
        draft.note("constraint", text)
        draft.branches, draft.fallback = list(map(bound, draft.branches)), bound(draft.fallback)

    def _rule(self, when: str, result: str) -> Rule:
        action = " ".join(each.strip() for each in ACTION.findall(result))
        words = one_line(LEADING_ARROW.sub("", ACTION.sub("", result)))
        then = self._then(words)
        message = "" if words == then else draft.leading(words)[1]
        attached: tuple[str, ...] = ()
        if found := WITH_CONDITIONS.search(words):
            attached = (words[found.end() :] or "Agree on the conditions, and write them down.",)
        return Rule(when, then, message, action, attached)

    def _then(self, words: str) -> str:
        outcome, first = draft.named(words), draft.WORD.search(words)
        name = first[0] if first and first[0].isupper() and len(first[0]) > 2 else ""
        if name in draft.LABELS and outcome in (None, draft.LABELS[name]):
            return self.draft.labels.setdefault(name, Label(name, draft.LABELS[name])).name
        if outcome:
            return outcome.value
        if not name or name in NO_LABELS or name in list(Outcome):
            self.is_unsure = True
            self.draft.warn(self.line, f"“{words[:60]}” names no outcome, and gives REVIEW")
            return Outcome.REVIEW.value
        self.draft.warn(self.line, f"{name} is no known outcome, and counts as REVIEW")
        return self.draft.labels.setdefault(name, Label(name, Outcome.REVIEW)).name

    def _outcome(self, rule: Rule) -> Outcome:
        label = self.draft.labels.get(rule.then)
        return label.outcome if label else Outcome(rule.then)


def _all(conditions: list[str]) -> str:
    return " AND ".join(map(grouped, conditions) if len(conditions) > 1 else conditions)


def read_clauses(tree: Any, depth: int = 0) -> Iterator[TreeClause]:
    if isinstance(tree, str):
        yield from _lines(tree, depth)
    elif isinstance(tree, Map) and Fields(tree).keys(*vetoes.CONDITION):
        yield from _branch(tree, depth)
    else:
        for key, value, _ in entries(tree, 0):
            part = _start(f"{key}:")[0] if key else ClausePart.OTHER
            is_clause = part != ClausePart.OTHER
            if is_clause and isinstance(value, Map) and Fields(value).keys(*vetoes.CONDITION):
                (first, *others) = _branch(value, depth)
                yield from [TreeClause(part, depth, first.text, first.result), *others]
            elif is_clause or (key and isinstance(value, str) and not _has_if(value)):
                yield from _lines(one_line(f"{key}: {'; '.join(texts(value))}"), depth)
            else:
                yield from [TreeClause(ClausePart.OTHER, depth, key)] if key else []
                yield from read_clauses(value, depth)


def _branch(item: Map, depth: int) -> Iterator[TreeClause]:
    fields = Fields(item)
    condition = " AND ".join(fields.texts(*vetoes.CONDITION))
    otherwise = fields.texts(*OTHERWISE, "if_false", "if_no")
    result = [*fields.texts(*vetoes.ACTION, "decision", "if_true", "if_yes")]
    result += fields.texts(*vetoes.MESSAGE)
    yield TreeClause(ClausePart.IF, depth, condition, "\n".join(result))
    if otherwise:
        yield TreeClause(ClausePart.ELSE, depth, "\n".join(otherwise))
    for key, value in fields.unused.items():
        yield TreeClause(ClausePart.OTHER, depth, f"{key}: {'; '.join(texts(value))}")


def _has_if(text: str) -> bool:
    return any(each.part in (ClausePart.IF, ClausePart.ELSE_IF) for each in _lines(text, 0))


def _lines(text: str, depth: int) -> list[TreeClause]:
    found: list[TreeClause] = []
    for line in filter(str.strip, text.expandtabs(4).splitlines()):
        bullet = BULLET.match(line)
        indent = bullet.end() if bullet else 0
        heading = HEADING.match(line, indent)
        for piece in INLINE_ELSE.split(line[heading.end() if heading else indent :].strip()):
            part, rest = _start(piece)
            last = found[-1] if found and found[-1].part != ClausePart.OTHER else None
            is_prose = part == ClausePart.OTHER
            if is_prose and last and (depth + indent > last.depth or CONTINUES.match(rest)):
                last.text += f"\n{rest}"
            else:
                found.append(TreeClause(part, depth + indent, rest))
    return found


def _start(line: str) -> tuple[ClausePart, str]:
    for part in ClausePart:
        if found := re.match(part.value, line, re.IGNORECASE):
            return part, line[found.end() :].lstrip(" :,")
    raise AssertionError("ClausePart.OTHER matches every line")
