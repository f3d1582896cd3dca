"""Schemathesis calls the API of a real instance with generated requests, and counts server errors.

Usage: scripts/bench api [EXAMPLES [SEED]]. Most ids are of rows that exist, so that requests get
past the 404.
"""

import json
import re
import subprocess
import sys
from collections import Counter
from typing import Any

import httpx

from tests.support.instances import Running, Visitor

SCHEMATHESIS = [sys.executable, "-m", "uv", "tool", "run", "--quiet", "schemathesis@4.32.5"]
EXAMPLES, SEED = 20, 1
# The worker would fetch whatever links were generated.
LEFT_OUT = "add_study_sources"


def prepare(api: httpx.Client) -> dict[str, int]:
    """One of each thing that an address can name."""

    def made(path: str, **body: Any) -> int:
        return int(api.post(path, json=body).raise_for_status().json()["id"])

    decision = made("teams/1/decisions", question="Which queue?", options=["Kafka", "SQS"])
    record = made("teams/1/records", title="Use cron", decision="It is there.")
    url, trigger = f"decisions/{decision}", {"category": "scale", "threshold": 9, "window_days": 1}
    criterion = made(f"{url}/criteria", name="Fun", weight=1)
    return {
        "team_id": 1,
        "number": 1,
        "decision_id": decision,
        "record_id": record,
        "criterion_id": criterion,
        "must_have_id": made(f"{url}/must-haves", statement="In the EU"),
        "reason_id": made(f"{url}/options/1/reasons", is_for=True, text="We run it."),
        "evidence_id": made(f"{url}/options/1/evidence", criterion_id=criterion, text="9 ms"),
        "comment_id": made(f"{url}/comments", text="Have a look."),
        "trigger_id": made(f"records/{record}/triggers", metric="Orders", **trigger),
        "study_id": made("teams/1/studies", question="Is it quick?"),
    }


def configuration(ids: dict[str, int]) -> str:
    places = {f"path.{name}": name for name in ids} | {
        "body.criterion_id": "criterion_id",
        "body.scores[*].criterion_id": "criterion_id",
        "body.facts[*].criterion_id": "criterion_id",
        "body.must_haves[*].must_have_id": "must_have_id",
        "body.option": "number",
    }
    lines = [f"[dictionaries.{name}]\nvalues = [{value}]" for name, value in ids.items()]
    lines.append('[dictionaries.file_format]\nvalues = ["csv", "xlsx", "dot", "json"]')
    lines.append("[parameters]")
    places["path.file_format"] = "file_format"
    lines += [f'"{at}" = {{ dictionary = "{of}", probability = 0.9 }}' for at, of in places.items()]
    return "\n".join(lines)


def main() -> None:
    examples, seed = [*sys.argv[1:], *map(str, [EXAMPLES, SEED][len(sys.argv) - 1 :])]
    with Running() as running:
        page = Visitor(running).sign_up(running.start(), "Ada").post("/accounts/tokens/", name="A")
        bearer = f"Bearer {re.findall(r'bw_[A-Za-z0-9_-]{40,}', page.text)[0]}"
        root = f"{running.url}/api/v1/"
        with httpx.Client(base_url=root, headers={"Authorization": bearer}, timeout=60) as api:
            (running.folder / "schemathesis.toml").write_text(configuration(prepare(api)))
        options = {
            "header": f"Authorization: {bearer}",
            "checks": "not_a_server_error",
            "phases": "fuzzing",
            "max-examples": examples,
            "seed": seed,
            "exclude-operation-id": LEFT_OUT,
            "suppress-health-check": "all",
            "generation-with-security-parameters": "false",
            "rate-limit": "45/s",
            "request-timeout": 60,
            "report-har-path": "calls.har",
        }
        command = [*SCHEMATHESIS, "run", f"{root}openapi.json", "--no-shrink"]
        command += [f"--{name}={value}" for name, value in options.items()]
        done = subprocess.run(command, cwd=running.folder, check=False)
        calls = json.loads((running.folder / "calls.har").read_text())["log"]["entries"]
    statuses = Counter(each["response"]["status"] for each in calls)
    errors = sum(count for status, count in statuses.items() if status >= 500)
    print(json.dumps({"server_errors": errors, "statuses": dict(sorted(statuses.items()))}))
    sys.exit(done.returncode)


if __name__ == "__main__":
    main()
