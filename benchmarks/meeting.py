"""Meetings as browsers hold them: what a write costs, heavy work beside it, and 20 at once.

Processor time is that of the whole instance: web, worker, PostgreSQL and Valkey.
"""

import argparse
import json
import sys
from typing import Any

import uvloop

from benchmarks import _browser, _heavy, _meetings, _rooms
from benchmarks._process import allow_many_sockets
from benchmarks._servers import checked_out, serving

RELEASE = "4864fee"
PARTS = ("browser", "rooms", "meetings", "heavy")
FULL = {"many": 200, "repeats": 20, "meetings": 20, "people": 25, "options": 1999, "pdf_pages": 400}
SMALL = {"many": 40, "repeats": 6, "meetings": 2, "people": 10, "options": 200, "pdf_pages": 40}
FEW = 10
# The most that each figure may be.
TARGETS = {
    "ratio": 2,
    "score_ratio": 2,
    "reveal_ratio": 2,
    "requests_by_others": 0,
    "vote_ratio": 5,
    "vote_queries": 10,
    "bystander_ratio": 3,
    "dropped_sockets": 0,
    "release_ratio": 0.2,
    "failures": 0,
    "browser_differences": 0,
}


async def measure(parts: list[str], size: dict[str, int], *, compares: bool) -> dict[str, Any]:
    result: dict[str, Any] = {}
    differences = []
    async with serving() as server:
        if "browser" in parts:
            differences += await _browser.check(server, "compare")
        if "rooms" in parts:
            result |= await _rooms.compare(server, FEW, size["many"], size["repeats"])
        if "meetings" in parts:
            result["meetings"] = await _meetings.hold(server, size["meetings"], size["people"])
            result["dropped_sockets"] = result["meetings"]["dropped_sockets"]
        if "heavy" in parts:
            result |= await _heavy.measure(server, size["options"], size["pdf_pages"])
    if compares:
        print(f"On commit {RELEASE}:", file=sys.stderr)
        with checked_out(RELEASE) as source:
            async with serving(source) as server:
                if "browser" in parts:
                    differences += await _browser.check(server, "matrix")
                then = await _meetings.hold(server, size["meetings"], size["people"])
        shares = {
            name: round(now["seconds"] / then["steps"][name]["seconds"], 3)
            for name, now in result["meetings"]["steps"].items()
        }
        result |= {"release_ratio": max(shares.values()), "release_ratios": shares, "release": then}
    if "browser" in parts:
        result["browser_differences"] = len(differences)
    held = [*result.get("rooms", ()), result.get("meetings", {})]
    return result | {"failures": sum(each.get("failures", 0) for each in held)}


def main() -> None:
    parser = argparse.ArgumentParser("scripts/bench meeting", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS, help="these parts")
    parser.add_argument("--small", action="store_true", help="a quick try, with rough figures")
    parser.add_argument(
        "--compare", action="store_true", help=f"also hold the meetings on commit {RELEASE}"
    )
    options = parser.parse_args()
    if options.compare and "meetings" not in options.only:
        parser.error("--compare needs the part called meetings")
    allow_many_sockets()
    size = SMALL if options.small else FULL
    result = uvloop.run(measure(options.only, size, compares=options.compare))
    figures = {name: result[name] for name in TARGETS if name in result}
    missed = [name for name, each in figures.items() if each > TARGETS[name]]
    print(json.dumps(figures | {"missed": missed} | result))
    sys.exit(bool(result["failures"] or result.get("browser_differences")))


if __name__ == "__main__":
    main()
