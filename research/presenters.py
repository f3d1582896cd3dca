"""A study as its page and its report show it."""

from dataclasses import dataclass
from math import prod

from django.utils.functional import cached_property

from decisions.web.presenters.decision import DecisionPresenter
from research.method import offers, status, sufficiency, transitions
from research.method.entries import (
    Bearing,
    Conclusion,
    Entry,
    EntryKind,
    Finding,
    Offer,
    Question,
    StudyTopic,
)
from research.method.notebook import STAGES, Notebook, Place, StageVisit, find
from research.models import Study


@dataclass(frozen=True)
class PresentedEntry:
    topic: StudyTopic
    # A word on where it stands, and why.
    state: str
    detail: str = ""


@dataclass(frozen=True)
class PresentedStage:
    """One visit to a stage."""

    number: int
    visit: StageVisit
    verdict: sufficiency.Sufficiency
    findings: list[tuple[Finding, StudyTopic | None]]
    conclusions: list[Conclusion]

    @property
    def title(self) -> str:
        again = f", pass {self.visit.pass_number}" if self.visit.pass_number > 1 else ""
        return f"{self.visit.stage.capitalize()}{again}"

    @property
    def question(self) -> str:
        return STAGES[self.visit.stage]


@dataclass
class StudyPresenter:
    notebook: Notebook
    # A blind vote hides its decision's scores.
    hides_scores: bool = False
    removed_sources: frozenset[int] = frozenset()

    places = [each for each in Place if each not in (Place.MODE, Place.CLOSED)]

    @classmethod
    def from_study(cls, study: Study) -> "StudyPresenter":
        cited = frozenset(each.citation.source_id for each in study.notebook.findings)
        return cls(
            study.notebook,
            hides_scores=bool(study.decision and DecisionPresenter(study.decision).hides_scores),
            removed_sources=cited - set(study.sources.values_list("pk", flat=True)),
        )

    @property
    def gaps(self) -> list[PresentedEntry]:
        still_open = status.open_gaps(self.notebook)
        return [
            PresentedEntry(e, "open" if e in still_open else "answered")
            for e in self.notebook.topics_of_kind(EntryKind.GAP)
        ]

    @property
    def hypotheses(self) -> list[PresentedEntry]:
        notebook, items = self.notebook, []
        for each in notebook.topics_of_kind(EntryKind.HYPOTHESIS):
            pro, contra = (
                status.checks(notebook, each, e) for e in (Bearing.SUPPORTS, Bearing.CONTRADICTS)
            )
            figures = " with a figure" * (each.trust == each.trust.PERFORMANCE)
            needed = notebook.rigour.cross_checks
            detail = f"Sources{figures}: {pro} for, {contra} against. Settling it takes {needed}."
            items.append(PresentedEntry(each, status.status(notebook, each), detail))
        return items

    @property
    def dimensions(self) -> list[StudyTopic]:
        return self.notebook.topics_of_kind(EntryKind.DIMENSION)

    @property
    def crossings(self) -> int:
        return prod(len(each.parts) for each in self.dimensions)

    @property
    def configurations(self) -> list[PresentedEntry]:
        notebook, items = self.notebook, []
        was_challenged = any(each.stage == Place.CHALLENGE for each in notebook.visits)
        for each in notebook.topics_of_kind(EntryKind.CONFIGURATION):
            pro, contra = (
                len(status.findings(notebook, each, e))
                for e in (Bearing.SUPPORTS, Bearing.CONTRADICTS)
            )
            state = "survives" if was_challenged else "not yet challenged"
            detail = (
                f"Findings: {pro} for, {contra} against."
                if each.is_kept is None
                else "A person decided."
            )
            items.append(
                PresentedEntry(
                    each, state if status.survives(notebook, each) else "eliminated", detail
                )
            )
        return items

    @cached_property
    def chapters(self) -> list[PresentedStage]:
        notebook = self.notebook
        gone = {each.id for each in notebook.topics if each.is_dropped}
        findings = [e for e in notebook.findings if not e.is_dropped and e.about not in gone]
        return [
            PresentedStage(
                number,
                visit,
                sufficiency.for_visit(notebook, number),
                [(e, find(notebook.topics, e.about)) for e in findings if e.visit == number],
                [each for each in status.conclusions(notebook) if each.visit == number],
            )
            for number, visit in enumerate(notebook.visits)
        ]

    @property
    def asked(self) -> list[Question]:
        return [each for each in self.notebook.questions if not (each.answer or each.is_dropped)]

    @property
    def asked_now(self) -> list[Question]:
        """Those of this turn. The final check has them all."""
        notebook = self.notebook
        if not self.is_in_stage:
            return self.asked
        now = (len(notebook.visits) - 1, notebook.visits[-1].turn)
        return [each for each in self.asked if (each.visit, each.turn) == now or each.is_reopened]

    @property
    def answered(self) -> list[Question]:
        return [each for each in self.notebook.questions if each.answer and not each.is_dropped]

    @property
    def offers(self) -> list[tuple[Offer, Finding | None]]:
        """Changes to the decision, and then facts."""
        still_open = [each for each in offers.borne_out(self.notebook) if not each.is_dropped]
        live = (each for each in self.notebook.offers if each.accepted_by or each in still_open)
        shown = (each for each in live if not (self.hides_scores and each.kind == each.kind.SCORE))
        ordered = sorted(shown, key=lambda each: each.kind == each.kind.FACT)
        return [(each, find(self.notebook.findings, each.finding)) for each in ordered]

    @property
    def dropped(self) -> list[tuple[Entry, bool]]:
        """Each with whether its source is gone. A question that is still in use is not one."""
        in_use = {each.text for each in self.notebook.questions if not each.is_dropped}
        return [
            (each, isinstance(each, Finding) and each.citation.source_id in self.removed_sources)
            for each in self.notebook.entries
            if each.is_dropped
            and not (isinstance(each, Question) and not each.answer and each.text in in_use)
        ]

    @property
    def recommendation(self) -> sufficiency.ClosingAdvice:
        return sufficiency.overall(self.notebook)

    @property
    def can_dig_deeper(self) -> bool:
        return transitions.can_dig_deeper(self.notebook)

    @property
    def is_in_stage(self) -> bool:
        return self.notebook.place in STAGES

    @property
    def is_summed_up(self) -> bool:
        return self.notebook.place in (Place.FINAL, Place.CLOSURE, Place.CLOSED)
