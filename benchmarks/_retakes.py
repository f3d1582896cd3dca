"""Retakes public ADRs with their outcome hidden, and counts the real options that are found.

Each is put to a team with an empty log, and to one that has imported the records before it.
"""

import json
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from benchmarks import _labelled, _trials
from branchwise.accounts.models import Team
from branchwise.formats.adrs import loader as files
from branchwise.formats.adrs.entries import FolderContents, RecordEntry
from decisions.domain import passages
from decisions.log import importer, record_embeddings
from decisions.models import Decision
from decisions.options import briefs, loader
from decisions.options.catalogue import CatalogueLookup

Json = dict[str, Any]
LONGEST_CONTEXT = 300


@dataclass(frozen=True)
class Retake:
    log: str
    record: RecordEntry
    earlier: tuple[RecordEntry, ...]
    question: str
    # Each is a list of its names.
    options: list[list[str]]

    @property
    def context(self) -> str:
        """How the record states its problem, without any sentence that names an option."""
        names, kept = [name for each in self.options for name in each], ""
        for each in passages.sentences(self.record.body):
            is_wanted = "context" in each.heading.casefold()
            if is_wanted and not _labelled.is_one(each.text, names):
                if len(kept + each.text) > LONGEST_CONTEXT:
                    break
                kept += f"{each.text} "
        return kept.strip()

    def found(self, offered: Sequence[str]) -> set[str]:
        return {e[0] for e in self.options if any(_labelled.is_one(name, e) for name in offered)}


def read(checkouts: Path) -> Iterator[Retake]:
    for log in yaml.safe_load((_labelled.FOLDER / "adrs.yaml").read_text(encoding="utf-8")):
        folder = checkouts / log["repository"].partition("/")[2] / log["folder"]
        if not folder.is_dir():
            sys.exit(f"{folder} is missing. Check out {log['repository']} at {log['commit']}.")
        # Their names begin with a date or a number.
        entries = sorted(files.from_path(folder).entries, key=lambda each: each.file)
        for part, question, *options in log["records"]:
            place = next(place for place, each in enumerate(entries) if part in each.file)
            yield Retake(
                log["repository"], entries[place], tuple(entries[:place]), question, options
            )


def measure(retakes: Sequence[Retake], *, model_on: int) -> Json:
    """The model gets `model_on` of them, evenly spread. The catalogue gets all."""
    sampled = {place * len(retakes) // model_on for place in range(model_on)}
    stranger, results = Team.objects.create(name="No records"), []
    for place, retake in enumerate(retakes):
        teams = {"without_context": stranger, "with_context": _team_before(retake)}
        said = {name: _retake(retake, team, place in sampled) for name, team in teams.items()}
        print(retake.record.file, json.dumps(said), file=sys.stderr, flush=True)
        results.append((retake, said))
    with_model = [each for place, each in enumerate(results) if place in sampled]
    return {
        "all": _summary(results, ("catalogue", "catalogue_once_answered")),
        "with_model": _summary(with_model, ("catalogue", "model", "both")) if with_model else None,
        "topic_in_doubt": sum(said["with_context"]["asks"] for _, said in results),
    }


def _team_before(retake: Retake) -> Team:
    team, _ = Team.objects.get_or_create(name=retake.log)
    importer.store(actor=None, team_id=team.pk, reading=FolderContents(retake.earlier, ()))
    record_embeddings.catch_up(seconds=600)
    return team


def _retake(retake: Retake, team: Team, asks_model: bool) -> Json:
    def decision(topic: str | None = None) -> Decision:
        asked = {"question": retake.question, "context": retake.context}
        made = briefs.create(actor=None, team_id=team.pk, **asked)
        made.topic = topic
        made.save()
        return made

    unanswered = decision()
    possible = CatalogueLookup(unanswered, loader.load_graph(unanswered)).possible_topics
    offered = _trials.offered(unanswered)
    # The labels stand in for a person, who chooses the best of the topics that are put to them.
    answered = [_trials.offered(decision(each.topic)) for each in possible]
    said = {
        "asks": bool(possible),
        "catalogue": offered,
        "catalogue_once_answered": max([offered, *answered], key=lambda e: len(retake.found(e))),
    }
    if asks_model:
        for source, topic in {"model": "", "both": None}.items():
            search = _trials.first_level(decision(topic), uses_cache=True)
            said |= {source: search["options"], f"{source}_status": search["status"]}
    return said


def _summary(results: Sequence[tuple[Retake, Json]], sources: Sequence[str]) -> Json:
    real = sum(len(retake.options) for retake, _ in results)
    figures: Json = {"records": len(results), "real_options": real}
    for way in ("without_context", "with_context"):
        found = [{name: r.found(said[way][name]) for name in sources} for r, said in results]
        counts = {name: sum(len(each[name]) for each in found) for name in sources}
        if "model" in sources:
            counts["only_catalogue"] = sum(len(e["catalogue"] - e["model"]) for e in found)
            counts["only_model"] = sum(len(e["model"] - e["catalogue"]) for e in found)
        figures[way] = {
            name: {"found": count, "share": round(count / real, 3)}
            for name, count in counts.items()
        }
    return figures
