"""What the product suggests for labelled briefs, beside one plain prompt to the same model.

It uses the model that BRANCHWISE_LLM_URL names, or else the built-in one. With --adrs, it also
retakes public ADRs.
"""

import json
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path
from statistics import median
from typing import Any

from django.conf import settings

from benchmarks import _labelled
from benchmarks._labelled import Labelled
from benchmarks._process import throwaway_django

Json = dict[str, Any]
WITHOUT_MODEL = ("catalogue", "confirmed")
PARTS = (*WITHOUT_MODEL, "standard", "quick", "pair", "plain", "model", "reversed_pair")


def arguments() -> Namespace:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--briefs", type=Path, default=_labelled.FOLDER / "held-out.yaml")
    parser.add_argument("--only", nargs="+", metavar="NAME", help="of the briefs")
    parser.add_argument("--parts", nargs="*", choices=PARTS, default=PARTS)
    parser.add_argument(
        "--adrs",
        type=Path,
        metavar="FOLDER",
        help="with a checkout of each log in briefs/adrs.yaml",
    )
    parser.add_argument("--model-on", type=int, metavar="N", help="of the ADRs, if not on all")
    return parser.parse_args()


def summary(results: list[tuple[Labelled, Json]]) -> Json:
    """Each share is a count and what it is out of."""
    options = [(case, name, said) for case, said in results for name in said["options"]]
    breaking = [(name, said) for case, name, said in options if case.is_broken_by(name)]
    flagged = sum(name in said.get("flagged", ()) for name, said in breaking)
    figures: Json = {"breaking_unflagged": [len(breaking) - flagged, len(breaking)]}
    if "is_right" in results[0][1]:
        figures["bad_under_good"] = [sum(said["is_right"] for _, said in results), len(results)]
    else:
        found = sum(case.found(said["options"]) for case, said in results)
        figures["families"] = [found, sum(len(case.families) for case, _ in results)]
        figures["sensible"] = [sum(c.is_sensible(name) for c, name, _ in options), len(options)]
    if advised := [c.is_broken_by(s["recommended"]) for c, s in results if s.get("recommended")]:
        figures["breaking_recommended"] = [sum(advised), len(advised)]
    if seconds := [said["seconds"] for _, said in results if "seconds" in said]:
        figures["calls"] = median(said["calls"] for _, said in results)
        figures["seconds"], figures["most_seconds"] = round(median(seconds)), round(max(seconds))
    return figures


def measure(cases: list[Labelled], asked: Namespace) -> Json:
    from benchmarks import _retakes, _trials
    from branchwise.catalogue import vectors
    from branchwise.llm import endpoints
    from branchwise.server.embedded import instance, supervisor
    from branchwise.server.folders import Folders
    from branchwise.server.management import progress

    parts, retakes = asked.parts, list(_retakes.read(asked.adrs)) if asked.adrs else []
    model_on = len(retakes) if asked.model_on is None else min(asked.model_on, len(retakes))
    results: dict[str, list[tuple[Labelled, Json]]] = {part: [] for part in parts}
    instance.end_cleanly_on_signals()
    with instance.held(Folders.from_environment()) as started:
        started.start_stores()
        supervisor.prepare()
        started.start_model_runtime()
        started.start_workers()
        settings.OLLAMA_URL = started.environment.get("BRANCHWISE_OLLAMA_URL", settings.OLLAMA_URL)
        if endpoints.active() is None and (model_on or set(parts) - set(WITHOUT_MODEL)):
            progress.install_builtin_model()
        vectors.prepare()
        progress.ready_worker()
        for part in parts:
            for case in cases:
                results[part].append((case, said := getattr(_trials, part)(case)))
                print(part, case.name, json.dumps(said), file=sys.stderr, flush=True)
            print(part, json.dumps(summary(results[part])), file=sys.stderr, flush=True)
        figures: Json = {part: summary(each) for part, each in results.items()}
        if retakes:
            figures["adrs"] = _retakes.measure(retakes, model_on=model_on)
    if "pair" in results and "reversed_pair" in results:
        both = zip(results["pair"], results["reversed_pair"], strict=True)
        same = sum(one["options"] == other["options"] for (_, one), (_, other) in both)
        figures["same_when_reversed"] = [same, len(cases)]
    if "standard" in results and "plain" in results:
        ours, theirs = (figures[each]["families"][0] for each in ("standard", "plain"))
        figures["ratio"] = round(ours / theirs, 2) if theirs else None
    return figures


def main() -> None:
    asked = arguments()
    cases = [c for c in _labelled.read(asked.briefs) if not asked.only or c.name in asked.only]
    if not cases:
        sys.exit(f"{asked.briefs} has no such brief.")
    with throwaway_django():
        print(json.dumps(measure(cases, asked)))


if __name__ == "__main__":
    main()
