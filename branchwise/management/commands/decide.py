import json
import os
from argparse import ArgumentParser
from dataclasses import replace
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError
from django.db import connection

from accounts.actions import first_team
from accounts.models import Team
from branchwise import terminal
from branchwise.embedded import instance
from branchwise.folders import Folders
from decisions.brief import actions as briefs
from decisions.brief import files
from decisions.documents import BadDocument
from decisions.matrix.ranking import Ranking
from decisions.records import adr, exports, tot
from decisions.room import Room
from decisions.search import actions as searches
from decisions.search.settings import PRESETS, Settings
from llm import endpoints
from runs.models import Run

BAD_INPUT = 2


class Command(BaseCommand):
    help = "Explore a brief, and write a proposed ADR with its tree."
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("brief", type=Path, help="a YAML or JSON file")
        parser.add_argument("--out", type=Path, required=True, metavar="DIR")
        parser.add_argument("--preset", choices=PRESETS, default="quick")
        parser.add_argument("--team", help="its name, where there are several")
        parser.add_argument("--no-cache", action="store_true", help="ask the model again")

    def handle(self, *args: Any, **options: Any) -> None:
        brief = _read(options["brief"])
        _require_folder(options["out"])
        if settings.LLM_URL and not settings.LLM_MODEL:
            raise _bad_input(
                "BRANCHWISE_LLM_URL is set, so BRANCHWISE_LLM_MODEL must name a model."
            )
        with instance.for_command(Folders.from_environment(), workers=True):
            try:
                self._decide(brief, options)
            finally:
                connection.close_pool()  # type: ignore[attr-defined]

    def _decide(self, brief: files.BriefFile, options: dict[str, Any]) -> None:
        team = _team(options["team"])
        if endpoints.active() is None:
            terminal.install_builtin_model()
        decision = briefs.create(
            actor=None,
            team_id=team.pk,
            question=brief.question,
            title=brief.title,
            context=brief.context,
            decision_type=brief.decision_type,
            requirements="\n".join(brief.requirements),
            must_haves=brief.must_haves,
        )
        search = PRESETS[options["preset"]]
        searches.start(
            actor=None, decision_id=decision.pk, settings=search, uses_cache=not options["no_cache"]
        )
        try:
            run = terminal.follow_search(decision)
        except KeyboardInterrupt:
            searches.stop(actor=None, decision_id=decision.pk)
            raise
        decision.refresh_from_db()
        room = Room(decision)
        _write(options["out"], room, run, search)
        if run.status != Run.Status.FINISHED:
            raise CommandError(f"The search did not finish. {run.reason}")
        self._summarise(room.ranking, options["out"])

    def _summarise(self, ranking: Ranking, out: Path) -> None:
        for standing in ranking.finalists:
            note = "" if standing.is_eligible else "  (fails a must-have)"
            note += "  (recommended)" if standing is ranking.winner else ""
            self.stdout.write(f"{standing.shown_total:>6}  {standing.node.name}{note}")
        self.stdout.write(f"The ADR is {out / 'adr.md'}")


def _read(path: Path) -> files.BriefFile:
    try:
        brief = files.read(path)
    except BadDocument as problem:
        raise _bad_input(f"{path}: {problem}") from None
    for warning in brief.warnings:
        terminal.console.print(f"{path}: {warning}")
    return brief


def _require_folder(out: Path) -> None:
    try:
        out.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise _bad_input(f"{out}: --out must be a folder ({error.strerror})") from None
    if not os.access(out, os.W_OK):
        raise _bad_input(f"{out}: the folder cannot be written to")


def _team(name: str | None) -> Team:
    first_team()
    teams = Team.objects.order_by("id")
    named = [team for team in teams if name in (None, team.name, str(team.pk))]
    if len(named) != 1:
        listed = ", ".join(f"{team.pk} ({team.name})" for team in teams)
        raise _bad_input(f"--team must give the name or number of one team: {listed}")
    return named[0]


def _write(out: Path, room: Room, run: Run, search: Settings) -> None:
    record = replace(exports.adr(room), status="proposed")
    written = {
        "adr.md": adr.write(record, picture="tree.svg").encode(),
        "tree.svg": exports.tree(record, "svg"),
        "tree.dot": exports.tree(record, "dot"),
        "tot.json": _json(tot.write(room.ranking, search, number=room.decision.pk)),
        "run.json": _json(_report(run, room.ranking)),
    }
    for name, content in written.items():
        (out / name).write_bytes(content)


def _report(run: Run, ranking: Ranking) -> dict[str, Any]:
    return {
        "status": run.status,
        "reason": run.reason,
        "model": run.model,
        "model_calls": run.calls,
        "cache_hits": run.cache_hits,
        "tokens": run.tokens,
        "cost": float(run.cost),
        "seconds": round(run.seconds, 2),
        "recommended": ranking.winner.node.name if ranking.winner else None,
        "options": [
            {
                "name": standing.node.name,
                "total": None if standing.total is None else float(standing.total),
                "eligible": standing.is_eligible,
                "parked": standing.is_parked,
                "origin": standing.node.origin,
            }
            for standing in ranking.standings
        ],
    }


def _json(document: dict[str, Any]) -> bytes:
    return (json.dumps(document, indent=2, ensure_ascii=False) + "\n").encode()


def _bad_input(message: str) -> CommandError:
    return CommandError(message, returncode=BAD_INPUT)
