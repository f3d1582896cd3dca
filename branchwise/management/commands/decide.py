import json
from argparse import ArgumentParser
from dataclasses import replace
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError

from branchwise import terminal
from branchwise.management import arguments
from branchwise.management.output import OwnCommand, listed, printable
from catalogue import prepared
from decisions.approval.actions import HeldUp
from decisions.brief import actions as briefs
from decisions.brief import files
from decisions.matrix import recommending
from decisions.matrix.ranking import Ranking
from decisions.records import adr, exports
from decisions.search import actions as searches
from decisions.search.settings import EXPLORING, PRESETS, Algorithm, Method, Scoring, Settings
from decisions.state import DecisionState
from llm import endpoints
from runs.models import Run

CHOICES = {"method": Method, "algorithm": Algorithm, "scoring": Scoring}


class Command(OwnCommand):
    help = "Explore a brief, and write a proposed ADR with its tree."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("brief", type=Path, help="a YAML or JSON file")
        parser.add_argument("--out", type=Path, required=True, metavar="DIR")
        parser.add_argument("--preset", choices=PRESETS, default="quick")
        parser.add_argument("--method", choices=list(map(str, EXPLORING)))
        parser.add_argument("--algorithm", choices=list(map(str, Algorithm)), help="for a tree")
        parser.add_argument("--scoring", choices=list(map(str, Scoring)), help="for a tree")
        parser.add_argument("--no-cache", action="store_true", help="ask the model again")
        arguments.add_team(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        with arguments.reading(options["brief"]):
            brief = files.read(options["brief"])
        for warning in brief.warnings:
            terminal.console.print(printable(f"{options['brief']}: {warning}"))
        search = _settings(options)
        arguments.require_folder(options["out"])
        with arguments.services(workers=True):
            self._decide(brief, search, options)

    def _decide(self, brief: files.BriefFile, search: Settings, options: dict[str, Any]) -> None:
        team, is_cached = arguments.team(options["team"]), not options["no_cache"]
        if endpoints.active() is None:
            terminal.install_builtin_model()
        prepared.prepare()
        terminal.ready_worker()
        decision = briefs.create(
            actor=None,
            team_id=team.pk,
            question=brief.question,
            title=brief.title,
            context=brief.context,
            current=brief.current,
            decision_type=brief.decision_type,
            complexity=brief.complexity,
            requirements="\n".join(brief.requirements),
            must_haves=brief.must_haves,
            options=brief.options,
        )
        try:
            searches.start(
                actor=None, decision_id=decision.pk, settings=search, uses_cache=is_cached
            )
            run = terminal.follow_search(decision)
        except HeldUp as refusal:
            address = decision.get_absolute_url()
            raise CommandError(printable(f"The decision is at {address}. {refusal}")) from None
        except KeyboardInterrupt:
            searches.stop(actor=None, decision_id=decision.pk)
            raise
        decision.refresh_from_db()
        loaded = DecisionState(decision)
        _write(options["out"], loaded, run)
        if run.status != Run.Status.FINISHED:
            raise CommandError(printable(f"The search did not finish. {run.reason}"))
        self._summarise(loaded.ranking, options["out"])

    def _summarise(self, ranking: Ranking, out: Path) -> None:
        advice = recommending.of(ranking)
        for standing in ranking.finalists:
            note = "" if standing.is_eligible else "  (fails a must-have)"
            note += "  (recommended)" if standing is advice.standing else ""
            self.say(f"{standing.shown_total:>6}  {standing.node.name}{note}")
        if advice.doubt:
            self.say(f"Nothing is recommended. {advice.doubt}")
        self.say(f"The ADR is {out / 'adr.md'}")


def _settings(options: dict[str, Any]) -> Settings:
    chosen: dict[str, Any] = {n: kind(options[n]) for n, kind in CHOICES.items() if options[n]}
    settings = replace(PRESETS[options["preset"]], **chosen)
    if settings.method != Method.TREE and chosen.keys() - {"method"}:
        terminal.console.print("--algorithm and --scoring apply to a tree only, and are ignored.")
    return settings


def _write(out: Path, loaded: DecisionState, run: Run) -> None:
    record = replace(exports.adr(loaded), status="proposed")
    report = json.dumps(_report(run, loaded.ranking), indent=2, ensure_ascii=False)
    written = {
        "adr.md": adr.write(record, picture="tree.svg").encode(),
        "tree.svg": exports.tree(record.snapshot, "svg"),
        "tree.dot": exports.tree(record.snapshot, "dot"),
        "tot.json": exports.exchange_file(loaded.decision, record, "json"),
        "run.json": f"{report}\n".encode(),
    }
    for name, content in written.items():
        (out / name).write_bytes(content)


def _report(run: Run, ranking: Ranking) -> dict[str, Any]:
    best = recommending.of(ranking).standing
    return {
        "status": run.status,
        "reason": run.reason,
        "model": run.model,
        "model_calls": run.calls,
        "cache_hits": run.cache_hits,
        "tokens": run.tokens,
        "cost": float(run.cost),
        "seconds": round(run.seconds, 2),
        "recommended": best.node.name if best else None,
        "options": [listed(standing) for standing in ranking.standings],
    }
