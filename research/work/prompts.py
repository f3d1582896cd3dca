"""Puts each of a study's steps to the model, from prompts.yaml."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from string import Template
from typing import Any

from branchwise.formats import data_files
from branchwise.llm import schemas
from branchwise.llm.messages import Json, ModelRequest
from branchwise.llm.schemas import TEXT, one_of, record, several, whole_number
from decisions.domain.graph import Criterion, Graph, Node
from decisions.search.prompts.texts import bullets
from research.method import notebook
from research.method.entries import EntryKind, Finding, StudyTopic
from research.method.notebook import Notebook, Place
from research.work import filters

UNRELATED = "unrelated"
# The share of a text's runs of three words that the instructions must hold for it to be an echo.
ECHO_FROM = 0.7
# Asked for a name, a small model copies a finding unless its grammar stops it.
FEW_WORDS = {**TEXT, "pattern": "^[A-Za-z][A-Za-z0-9-]+( [A-Za-z0-9-]+){0,4}$"}


@dataclass(frozen=True)
class Size:
    """How much one request may hold and ask for."""

    findings: int
    characters: int
    items: int
    tokens: int


USUAL, SMALL = Size(40, 4000, 4, 1200), Size(6, 400, 2, 450)


@dataclass
class StudyPrompter:
    question: str
    notebook: Notebook
    is_small: bool
    # The decision that it serves, with its shortlist.
    graph: Graph | None = None
    options: Sequence[Node] = ()
    facts: Sequence[str] = ()
    # The ids of sources that it may not read.
    withheld: Collection[int] = ()

    @property
    def size(self) -> Size:
        return SMALL if self.is_small else USUAL

    @cached_property
    def findings(self) -> list[Finding]:
        """The latest, each quotation once. A reply names one by its place here, from 1."""
        allowed = (e for e in self.notebook.verified if e.citation.source_id not in self.withheld)
        distinct = {each.quotation: each for each in allowed}
        return list(distinct.values())[-self.size.findings :]

    @property
    def dimensions(self) -> list[StudyTopic]:
        return self.notebook.topics_of_kind(EntryKind.DIMENSION)[: self.size.items + 2]

    def briefing(self) -> ModelRequest:
        shape = {
            "plan": several(TEXT, fewest=3, most=5),
            "hypotheses": several(TEXT, fewest=1, most=3),
            "scope": TEXT,
            "questions": self._questions,
        }
        return self._request("briefing", shape, most=self.notebook.limits.questions)

    def reading(
        self, topic: StudyTopic, *, title: str, passage: str, is_counter: bool
    ) -> ModelRequest:
        texts = _texts()
        bearings = ("supports", "contradicts") if topic.is_claim else ("answers", "informs")
        sentences = filters.sentences(passage, topic)
        shape = {
            # A small model cannot copy faithfully, so its grammar allows only real sentences.
            "quotation": one_of(*sentences) if self.is_small and sentences else TEXT,
            "claim": TEXT,
            "bearing": one_of(*bearings, UNRELATED),
        }
        purpose = _fill(
            texts["purposes"][topic.kind], topic=topic.statement, question=self.question
        )
        return self._request(
            "reading",
            shape,
            title=title[:100],
            passage=passage,
            purpose=purpose,
            seeking=texts["seeking"]["counter" if is_counter else "usual"],
            bearings=texts["bearings"]["statement" if topic.is_claim else "question"],
        )

    def stage(self) -> ModelRequest:
        texts, place, most = _texts(), self.notebook.place, self.size.items
        shape: dict[str, Json] = {}
        task = conclusions = ""
        name = FEW_WORDS if self.is_small else TEXT
        if place == Place.GATHER:
            dimension = record({"name": name, "alternatives": several(name, fewest=2, most=4)})
            shape["dimensions"] = several(
                dimension, fewest=0 if self.dimensions else 2, most=most + 1
            )
        if place == Place.EXTRACT and self.dimensions:
            choices = {f"dimension_{n}": one_of(*e.parts) for n, e in enumerate(self.dimensions, 1)}
            configuration = record({**choices, "name": name, "why": TEXT})
            shape["configurations"] = several(configuration, fewest=1, most=most + 1)
        if shape or place == Place.CHALLENGE:
            task = _fill(texts["tasks"][place], most=most + 1)
        # With nothing to rest on, a conclusion could only be invented.
        if self.findings:
            conclusion = record({"finding": self._finding, "text": TEXT})
            shape["conclusions"] = several(conclusion, fewest=0, most=most)
            conclusions = _fill(texts["conclusions"], most=most)
        shape["questions"] = self._questions
        return self._request(
            "stage", shape, task=task, conclusions=conclusions, most=self.notebook.limits.questions
        )

    def closure(self, criteria: Sequence[Criterion]) -> ModelRequest:
        finding, most = {"finding": self._finding}, self.size.items
        shape = {
            "criteria": several(
                record({**finding, "name": TEXT, "question": TEXT}), fewest=0, most=most // 2
            ),
            "must_haves": several(record({**finding, "statement": TEXT}), fewest=0, most=most // 2),
        }
        if self.options:
            cell = {
                "option": one_of(*dict.fromkeys(each.name for each in self.options)),
                "criterion": one_of(*(each.name for each in criteria)),
            }
            score = record({**finding, **cell, "reason": TEXT, "score": whole_number(0, 10)})
            shape = {"scores": several(score, fewest=0, most=most), **shape}
        return self._request("closure", shape)

    def cell(self, option: str, criterion: str) -> ModelRequest:
        shape = {"finding": self._finding, "reason": TEXT, "score": whole_number(0, 10)}
        return self._request("cell", shape, option=option, criterion=criterion)

    @property
    def _questions(self) -> Json:
        return several(TEXT, fewest=0, most=self.notebook.limits.questions)

    @property
    def _finding(self) -> Json:
        return whole_number(1, len(self.findings))

    def _request(self, prompt: str, shape: dict[str, Json], **values: object) -> ModelRequest:
        values.update(question=self.question, setting=self._setting(), knowledge=self._knowledge())
        text = _fill(_texts()[prompt], **values).strip()
        return ModelRequest(_texts()["system"], text, schemas.record(shape), self.size.tokens)

    def _setting(self) -> str:
        said = [f"{each.text} {each.answer}".strip() for each in notebook.given(self.notebook)]
        lists: dict[str, Iterable[str]] = {"What the team knows": [*said, *self.facts]}
        lines = []
        if graph := self.graph:
            context = graph.brief.context[: self.size.characters]
            lines = [f"The decision: {graph.brief.question} {context}"]
            lists |= {
                "Its options": (each.name for each in self.options),
                "Its criteria": (each.name for each in graph.criteria),
                "Its must-haves": (each.statement for each in graph.must_haves),
            }
        return "\n".join([*lines, *self._listed(lists)])

    def _knowledge(self) -> str:
        notebook, longest = self.notebook, self.size.characters
        lists: dict[str, Iterable[str]] = {
            "Dimensions": (
                f"dimension_{n}: {e.statement}" for n, e in enumerate(self.dimensions, 1)
            ),
            "Configurations": (
                each.statement for each in notebook.topics_of_kind(EntryKind.CONFIGURATION)
            ),
            "Hypotheses": (each.text for each in notebook.topics_of_kind(EntryKind.HYPOTHESIS)),
        }
        if self.is_small:
            lists = {"Dimensions": lists["Dimensions"]} if notebook.place == Place.EXTRACT else {}
        else:
            lists["Already concluded"] = (each.text for each in notebook.conclusions)
            lists["Already asked"] = (each.text for each in notebook.questions if each.text)
        quoted = [f"{n}. “{each.quotation[:longest]}”" for n, each in enumerate(self.findings, 1)]
        found = ["Findings, quoted from sources:", *quoted] if quoted else []
        return "\n".join([*self._listed(lists), *found])

    def _listed(self, lists: dict[str, Iterable[str]]) -> list[str]:
        most, longest = self.size.findings, self.size.characters // 2
        cut = {
            heading: [each[:longest] for each in items][:most] for heading, items in lists.items()
        }
        return [f"{heading}:\n{bullets(items)}" for heading, items in cut.items() if items]


def _fill(text: str, /, **values: object) -> str:
    return Template(text).substitute(values)


def is_echo(text: str) -> bool:
    """A small model may give its instructions back, as if they were its answer."""
    texts, said = _texts(), _triples(text)
    told = [texts["briefing"], texts["stage"], texts["conclusions"], *texts["tasks"].values()]
    return bool(said) and len(said & _triples(" ".join(told))) >= ECHO_FROM * len(said)


def _triples(text: str) -> set[tuple[str, str, str]]:
    """Without numbers, or the templates' places for them."""
    words = re.findall(r"(?<![\w$])[^\W\d]+", text.casefold())
    return set(zip(words, words[1:], words[2:], strict=False))


@cache
def _texts() -> dict[str, Any]:
    return data_files.read(Path(__file__).with_name("prompts.yaml"))
