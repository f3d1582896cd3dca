"""A decision tree's clauses, as a termination, branches and a fallback."""

import re
from dataclasses import dataclass, field, replace

from heuristics.conditions import BadCondition
from heuristics.definition import Label, Outcome, Rule
from heuristics.files.loading import BadBlock
from heuristics.files.loose import clauses, outcomes
from heuristics.files.loose.clauses import Clause, Part
from heuristics.files.loose.draft import Draft, as_formula, grouped, negated
from heuristics.files.loose.fields import TREES, Fields, one_line
from heuristics.soundness import MOST_RULES

WITH_CONDITIONS = re.compile(
    r"\b(?:with|com) (?:conditions?|condiç\w+|ressalvas?)\b[\s:—–-]*", re.I
)
ACTION = re.compile(r"^\W*(?:ACTION|AÇÃO|RECOMMEND)\s*:(.*)", re.MULTILINE)
LEADING_ARROW = re.compile(rf"^ *(?:{clauses.THEN.pattern})", re.MULTILINE | re.IGNORECASE)
FAULT = re.compile(r"\b(?:contradi|viola|breach)", re.IGNORECASE)
NO_LABELS = {"ACTION", "AÇÃO", "RECOMMEND", "NOT", "NÃO", "NEVER", "NUNCA"}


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


def read(draft: Draft, fields: Fields) -> None:
    for tree, line in fields.take(*TREES):
        found = list(clauses.read(tree))
        if sum(each.part != Part.OTHER for each in found) > MOST_RULES:
            raise BadBlock(line, f"a heuristic can have {MOST_RULES} rules at most")
        if any(each.part == Part.OTHER for each in found):
            draft.note("decision_tree", tree)
        if all(each.part == Part.OTHER for each in found):
            draft.warn(line, "the decision tree has no IF that can be read, so it gives REVIEW")
            message = "The decision tree is in the notes, for a person to follow."
            draft.fallback = Rule("", Outcome.REVIEW.value, message)
            continue
        try:
            _Tree(draft, line).read([each for each in found if each.part != Part.OTHER])
        except BadCondition as problem:
            raise BadBlock(line, f"a branch of the decision tree is too large: {problem}") from None


class _Tree:
    def __init__(self, draft: Draft, line: int) -> None:
        self.draft, self.line = draft, line
        self.fallbacks: list[Rule] = []
        self.is_unsure = False

    def read(self, found: list[Clause]) -> None:
        draft = self.draft
        self._branches([each for each in found if each.part in (Part.IF, Part.ELSE_IF, Part.ELSE)])
        for clause in found:
            if clause.part == Part.TERMINATION and clause.text.strip():
                self._termination(clause)
            # An ELSE leaves no case for a FALLBACK to catch.
            elif clause.part == Part.FALLBACK and clause.text.strip() and self.fallbacks:
                draft.note("fallback", one_line(clause.text))
            elif clause.part == Part.FALLBACK and clause.text.strip():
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
            if clause.part == Part.CONSTRAINT and clause.text.strip():
                self._constraint(one_line(clause.text))

    def _branches(self, found: list[Clause]) -> None:
        chains: list[Chain] = []
        ordered, spelled_out = [], []
        has_several = False
        for clause, following in zip(found, [*found[1:], None], strict=False):
            while len(chains) > 1 and clause.depth <= chains[-2].depth:
                chains.pop()
            if not chains or (chains[-1].is_open and clause.depth > chains[-1].depth):
                chains.append(Chain(clause.depth))
            elif clause.part == Part.IF and chains[-1].is_ended:
                chains[-1], has_several = Chain(clause.depth), True
            chain, result = chains[-1], clause.text
            chain.is_ended = clause.part == Part.ELSE
            if not chain.is_ended:
                condition, result = clause.halves()
                chain.conditions.append(self.draft.when(condition or "This branch applies"))
            has_inner = following and following.part == Part.IF and following.depth > clause.depth
            chain.is_open = bool(has_inner) and outcomes.named(result) in (None, Outcome.APPROVE)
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

    def _termination(self, clause: Clause) -> None:
        clause = replace(clause, text=re.sub(r"^\s*(?:IF|SE)\b", "", clause.text))
        has_result = clause.result or clauses.THEN.search(clause.text)
        condition, result = clause.halves() if has_result else (clause.text, "")
        if not result:
            is_fault = FAULT.search(condition) or outcomes.named(condition) == Outcome.VETO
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
        message = "" if words == then else outcomes.leading(words)[1]
        attached: tuple[str, ...] = ()
        if found := WITH_CONDITIONS.search(words):
            attached = (words[found.end() :] or "Agree on the conditions, and write them down.",)
        return Rule(when, then, message, action, attached)

    def _then(self, words: str) -> str:
        outcome, first = outcomes.named(words), outcomes.WORD.search(words)
        name = first[0] if first and first[0].isupper() and len(first[0]) > 2 else ""
        if name in outcomes.LABELS and outcome in (None, outcomes.LABELS[name]):
            return self.draft.labels.setdefault(name, Label(name, outcomes.LABELS[name])).name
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
