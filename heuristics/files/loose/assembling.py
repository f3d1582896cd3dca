"""Puts a loose heuristic together. What has no place in it goes into its notes."""

from collections.abc import Iterator
from typing import Any

from heuristics import soundness
from heuristics.conditions import BadCondition
from heuristics.definition import Definition, FailureMode, Rule
from heuristics.files.loading import BadBlock, Map, entries
from heuristics.files.loose import criteria, kinds, routes, trees, vetoes
from heuristics.files.loose.draft import Draft
from heuristics.files.loose.fields import Fields, one_line, texts
from heuristics.files.loose.finding import Candidate
from heuristics.files.writing import as_yaml

FAILURE_PARTS = ("trigger", "manifestation", "detection", "recovery", "prevention")


def assemble(candidate: Candidate) -> tuple[Definition | None, tuple[str, ...]]:
    """With its warnings. There is no definition where nothing in it can be checked."""
    fields, draft = Fields(candidate.body), Draft(candidate.line)
    try:
        definition = _definition(candidate, fields, draft)
    except BadCondition as problem:
        raise BadBlock(candidate.line, f"a condition is too large: {problem}") from None
    is_measured = any(fact.weight or fact.threshold for fact in definition.facts)
    if not (is_measured or draft.rules or definition.routes or draft.fallback != Rule()):
        draft.warn(candidate.line, "it has no weight, threshold or rule that can be checked")
        return None, tuple(dict.fromkeys(draft.warnings))
    for found in soundness.problems(definition):
        raise BadBlock(candidate.line, str(found))
    if count := len(draft.questions):
        subject = "1 condition is" if count == 1 else f"{count} conditions are"
        draft.warn(candidate.line, f"{subject} prose, for a person to answer with yes or no")
    return definition, tuple(dict.fromkeys(draft.warnings))


def _definition(candidate: Candidate, fields: Fields, draft: Draft) -> Definition:
    fields.text("id", "heuristic_id")
    name = one_line(fields.text("name", "nome", "title")) or _name(candidate)
    criteria.read(draft, fields)
    vetoes.read(draft, fields)
    reviewers = routes.read(draft, fields)
    trees.read(draft, fields)
    facts = kinds.settle(draft)
    if len(name) > soundness.LONGEST_NAME:
        draft.note("name", name)
    return Definition(
        id=candidate.id[: soundness.LONGEST_ID],
        name=name[: soundness.LONGEST_NAME],
        purpose=fields.text("purpose", "description", "proposito", "objetivo", "descricao"),
        phase=fields.text("phase", "fase"),
        owner=fields.text("owner", "agent", "responsavel", "agente"),
        facts=facts,
        pass_mark=draft.pass_mark,
        vetoes=tuple(draft.vetoes),
        termination=draft.termination,
        branches=tuple(draft.branches),
        fallback=draft.fallback,
        labels=tuple(draft.labels.values()),
        routes=reviewers,
        remediation=fields.texts("feedback_on_failure", "remediation", "fail_action"),
        failure_modes=tuple(
            mode
            for value, _ in fields.take("failure_modes")
            for mode in _failure_modes(value, draft)
        ),
        validation_questions=fields.texts("validation_questions", "perguntas_de_validacao"),
        # Last, since it takes whatever the others have left.
        notes=_notes(fields, draft),
    )


def _name(candidate: Candidate) -> str:
    is_keyed = candidate.id == candidate.key and candidate.key.islower()
    return (is_keyed and one_line(candidate.key.replace("_", " ")).capitalize()) or candidate.id


def _failure_modes(listed: Any, draft: Draft) -> Iterator[FailureMode]:
    for key, item, _ in entries(listed, 0):
        if not isinstance(item, Map):
            words = "; ".join(texts(item))
            yield from [FailureMode(key, words) if key else FailureMode(words)] * bool(key or words)
            continue
        fields = Fields(item)
        name = key or fields.text("name", "nome", "mode", "failure", "id") or "Failure"
        yield FailureMode(name, **{part: " ".join(fields.texts(part)) for part in FAILURE_PARTS})
        draft.note("failure_modes", fields.unused and {name: fields.unused})


def _notes(fields: Fields, draft: Draft) -> str:
    for key, value in fields.unused.items():
        draft.note(key, value)
    notes = {key: kept[0] if len(kept) == 1 else kept for key, kept in draft.notes.items()}
    return as_yaml(notes).strip() if notes else ""
