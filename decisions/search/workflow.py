"""The search, as the durable runner sees it."""

from collections.abc import Iterator
from contextlib import contextmanager

from decisions import changes
from decisions.graph import loading
from decisions.matrix.ranking import Ranking
from decisions.models import Decision
from decisions.search import applying, work
from decisions.search.settings import Settings
from decisions.topics import Topic
from llm import endpoints
from llm.messages import Reply
from runs.models import Run, Step
from runs.plans import Plan


class SearchWorkflow:
    @contextmanager
    def change(self, subject_id: int) -> Iterator[changes.Change]:
        with changes.change(subject_id, actor=None) as change:
            change.topics.add(Topic.SEARCH)
            yield change

    def plan(self, run: Run, done: frozenset[str]) -> Plan:
        model = endpoints.active()
        search = work.Search(
            ranking=Ranking(loading.load(Decision.objects.get(pk=run.subject_id))),
            settings=Settings(**run.params["settings"]),
            done=done,
            asked=run.params["asked"],
            has_small_model=bool(model and model.is_builtin),
        )
        return search.plan()

    def apply(self, subject: changes.Change, run: Run, step: Step, reply: Reply) -> bool:
        node = subject.decision.nodes.get(number=step.inputs["node"])
        asked_about = (step.inputs["node_version"], step.inputs["brief_version"])
        if asked_about != (node.version, subject.decision.version):
            return False
        if step.kind == work.ASSESS:
            applying.add_assessments(subject, node, step, reply)
            applying.park_if_weak(subject, node, Settings(**run.params["settings"]))
        elif node.parked_reason:
            return False
        else:
            applying.add_options(subject, node, reply)
        return True
