"""The ways in which `quality` puts a brief to the product. Each gives plain JSON."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from benchmarks._labelled import Labelled
from branchwise.accounts.actions import first_team
from branchwise.common.errors import Refused
from branchwise.llm import calls, endpoints
from branchwise.llm.messages import ModelRequest, UnusableReply
from branchwise.llm.schemas import TEXT, record, several
from branchwise.runs.models import Run
from decisions.domain import recommendation
from decisions.domain.graph import ROOT, CheckResult, Origin
from decisions.domain.ranking import RankedOption, Ranking
from decisions.domain.search_settings import FILL_IN, PRESETS, SearchSettings
from decisions.models import Decision
from decisions.options import briefs, graph, loader
from decisions.options.catalogue import CatalogueLookup
from decisions.search import actions as searches
from decisions.search import progress, runs
from decisions.search.operations import Op
from decisions.search.prompts import texts

Json = dict[str, Any]
WIDTH = PRESETS["standard"].width


def catalogue(case: Labelled) -> Json:
    return _offers(_decision(case))


def confirmed(case: Labelled) -> Json:
    """The catalogue, once a person has said yes to the nearest topic, right or wrong."""
    decision = _decision(case)
    nearest = CatalogueLookup(decision, loader.load_graph(decision)).topic
    decision.topic = nearest.topic if nearest else ""
    return _offers(decision)


def _offers(decision: Decision) -> Json:
    lookup = CatalogueLookup(decision, loader.load_graph(decision))
    shelf = lookup.shelf
    offers, allowed = (shelf.offers, shelf.allowed) if shelf else ((), [])
    return {
        "topic": shelf.topic.topic if shelf else None,
        "in_doubt": [each.topic for each in lookup.possible_topics],
        "options": [each.name for each in allowed[:WIDTH]],
        "flagged": [each.entry.name for each in offers if each.warning],
    }


def plain(case: Labelled) -> Json:
    """One call, with no examples, catalogue or checks."""
    brief = texts.brief(loader.load_graph(_decision(case)), ())
    request = ModelRequest(
        system="You are a senior software architect. You answer in JSON.",
        prompt=f"{brief}\n\nName {WIDTH} options, and recommend one of them.",
        schema=record({"options": several(TEXT, fewest=WIDTH, most=WIDTH), "recommended": TEXT}),
        max_tokens=400,
    )
    model, start = endpoints.active(), time.monotonic()
    assert model
    try:
        said = calls.ask(model, request).data
    except UnusableReply as error:
        said = {"options": [], "error": str(error)}
    return {**said, "calls": 1, "seconds": time.monotonic() - start}


def model(case: Labelled) -> Json:
    decision = _decision(case)
    Decision.objects.filter(pk=decision.pk).update(topic="")
    return first_level(decision)


def standard(case: Labelled) -> Json:
    return first_level(_decision(case))


def quick(case: Labelled) -> Json:
    decision = _decision(case)
    spent, ranking = _search(decision, PRESETS["quick"]), Ranking(loader.load_graph(decision))
    best = recommendation.recommend(ranking).ranked_option
    return _options(ranking) | spent | {"recommended": best.node.name if best else None}


def pair(case: Labelled, *, is_reversed: bool = False) -> Json:
    """A person adds a plainly good and a plainly bad option, and has the model score both."""
    step = -1 if is_reversed else 1
    decision = _decision(case, step)
    added = [each | {"origin": Origin.PERSON, "is_kept": True} for each in (case.bad, case.good)]
    graph.add_nodes([decision.nodes.get(number=ROOT)], added[::step])
    spent, ranking = _search(decision, FILL_IN), Ranking(loader.load_graph(decision))
    bad, good = list(ranking.by_number.values())[::step]
    is_right = (good.is_eligible, good.low) > (bad.is_eligible, bad.low)
    return _options(ranking) | spent | {"is_right": is_right}


def reversed_pair(case: Labelled) -> Json:
    return pair(case, is_reversed=True)


def _decision(case: Labelled, step: int = 1) -> Decision:
    return briefs.create(
        actor=None,
        team_id=first_team().pk,
        **{name: case.brief[name] for name in ("question", "title", "decision_type")},
        requirements="\n".join(case.requirements[::step]),
        must_haves=case.brief["constraints"][::step],
    )


def offered(decision: Decision) -> list[str]:
    system = runs.background(decision).system
    shelf = CatalogueLookup(decision, loader.load_graph(decision), system).shelf
    return [each.name for each in shelf.allowed[:WIDTH]] if shelf else []


def first_level(decision: Decision, *, uses_cache: bool = False) -> Json:
    def is_past_it(run: Run) -> bool:
        wanted = run.steps.filter(status__in=run.steps.model.ACTIVE)
        return not wanted.filter(kind=Op.PROPOSE, inputs__operation__nodes=[ROOT]).exists()

    # Proposals do not depend on criteria, and scores would only hold a second round of them up.
    decision.criteria.all().delete()
    spent = _search(decision, replace(PRESETS["standard"], depth=1), is_past_it, uses_cache)
    return _options(Ranking(loader.load_graph(decision))) | {"status": spent["status"]}


def _search(
    decision: Decision,
    settings: SearchSettings,
    until: Callable[[Run], bool] = lambda run: False,
    uses_cache: bool = False,
) -> Json:
    searches.start(actor=None, decision_id=decision.pk, settings=settings, uses_cache=uses_cache)
    while (run := progress.runs(decision)[0]).status == Run.Status.RUNNING:
        if until(run):
            # It may finish by itself meanwhile.
            with suppress(Refused):
                searches.stop(actor=None, decision_id=decision.pk)
        time.sleep(0.3)
    return {"status": run.status, "calls": run.calls, "seconds": run.seconds}


def _options(ranking: Ranking) -> Json:
    return {
        "options": [each.node.name for each in ranking.ranked_options],
        "totals": [each.shown_total for each in ranking.ranked_options if each.is_scored],
        "flagged": [each.node.name for each in ranking.ranked_options if _is_flagged(each)],
    }


def _is_flagged(ranked_option: RankedOption) -> bool:
    """A must-have that nobody has answered is no warning."""
    return any(
        each.checks and each.result != CheckResult.PASS for each in ranked_option.must_have_results
    )
