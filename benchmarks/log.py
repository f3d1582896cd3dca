"""The log's pages and its import at 10,000 records, against the same at 1,000."""

import json
import re
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack
from datetime import date, timedelta
from itertools import accumulate
from pathlib import Path
from random import Random
from statistics import median

from tests.support.instances import Running, Visitor

SIZES = (1_000, 10_000)
REPEATS = 40
SYLLABLES = [a + b for a in "bdfghklmnprstvz" for b in "aeiou"]
# Each with the share of records that name it.
PRODUCTS = {"PostgreSQL": 0.5, "Kafka": 0.1, "Cassandra": 0.01}
PAGES = {
    "page": "",
    "timeline": "timeline/",
    "filtered": "?tag=team3&status=accepted",
    "common word": "?q=postgres",
    "why not": "?q=why+not+kafka",
    "rare word, mistyped": "?q=casandra",
    "word in every text": "?q=consequences",
    "question": "?q=which+broker+did+we+choose+over+kafka+and+what+were+the+consequences",
    "no match": "?q=zookeeper",
}
# Embedding them would take a quarter of an hour, and a search takes as long on any vectors.
EMBED = """
import numpy
from django.db import transaction
from decisions.log.changes import lock_log
from decisions.models import Record, RecordEmbedding
random = numpy.random.default_rng(0)
def vectors(count):
    return (random.standard_normal((count, 384)) / 384**0.5).astype("float16").tobytes()
waiting = Record.objects.filter(embedding=None).values_list("id", "team")
rows = [RecordEmbedding(None, *each, vectors(1), vectors(8)) for each in waiting]
with transaction.atomic():
    lock_log(1)
    RecordEmbedding.objects.bulk_create(rows, batch_size=500, ignore_conflicts=True)
"""
COUNT_QUERIES = """
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from branchwise.accounts.models import User
client = Client(headers={{"Host": "localhost"}})
client.force_login(User.objects.get())
for page in {pages}:
    with CaptureQueriesContext(connection) as queries:
        assert client.get("/teams/1/log/" + page).status_code == 200
    print("queries", len(queries))
"""


def records(count: int) -> Iterator[tuple[str, str]]:
    """MADR files of about 300 words, from 30,000 that are as unevenly common as real ones."""
    random = Random(0)
    vocabulary = ["".join(random.choices(SYLLABLES, k=random.randint(2, 4))) for _ in range(30_000)]
    weights = list(accumulate(1 / rank for rank in range(1, len(vocabulary) + 1)))

    def words(length: int) -> str:
        return " ".join(random.choices(vocabulary, cum_weights=weights, k=length)).capitalize()

    for number in range(1, count + 1):
        named = [name for name, share in PRODUCTS.items() if random.random() < share]
        options = [words(2), words(3), *named]
        status = "accepted" if number % 10 != 5 else f"superseded by [next]({number + 1:05}-a.md)"
        blocks = [
            f"# {words(5)}",
            f"- Status: {status}\n- Date: {date(2000, 1, 1) + timedelta(days=number // 2)}\n"
            f"- Deciders: Person {number % 40}\n- Tags: team{number % 12}",
            f"## Context and Problem Statement\n\n{words(120)}.",
            "## Considered Options\n\n" + "\n".join(f"- {each}" for each in options),
            f'## Decision Outcome\n\nChosen option: "{options[0]}", because {words(50)}.',
            f"### Consequences\n\n{words(50)}.\n\n## Pros and Cons of the Options",
            *(f"### {each}\n\n- Bad, because {words(25)}" for each in options),
        ]
        yield f"{number:05}-a.md", "\n\n".join(blocks) + "\n"


def fill(running: Running, count: int) -> float:
    """The seconds that `import_adrs` takes, its start included."""
    folder: Path = running.folder / "adr"
    folder.mkdir()
    for name, text in records(count):
        (folder / name).write_text(text)
    start = time.perf_counter()
    said = running.command("import_adrs", folder).stderr
    assert f"New: {count}." in said, said
    seconds = time.perf_counter() - start
    running.command("shell", "-c", EMBED).check_returncode()
    return seconds


def fetch(visitor: Visitor, page: str) -> float:
    start = time.perf_counter()
    shown = visitor.http.get(f"/teams/1/log/{page}").raise_for_status().text
    milliseconds = (time.perf_counter() - start) * 1000
    assert page == PAGES["no match"] or "No record matches" not in shown, page
    return milliseconds


def queries(running: Running) -> list[int]:
    said = running.command("shell", "-c", COUNT_QUERIES.format(pages=list(PAGES.values())))
    said.check_returncode()
    return [int(each) for each in re.findall(r"queries (\d+)", said.stdout)]


def main() -> None:
    with ExitStack() as stack:
        instances = [stack.enter_context(Running()) for _ in SIZES]
        visitors = [Visitor(each).sign_up(each.start(), "Ada") for each in instances]
        imports = [fill(each, size) for each, size in zip(instances, SIZES, strict=True)]
        counts = [queries(each) for each in instances]
        ratios = {}
        for name, page in PAGES.items():
            # In turns, so that a slow moment of the machine falls on both.
            times = [[fetch(each, page) for each in visitors] for _ in range(REPEATS)]
            small, large = map(median, zip(*times, strict=True))
            ratios[name] = large / small
            print(f"{name}: {small:.1f} ms, then {large:.1f} ms", file=sys.stderr)
    searches = [ratio for name, ratio in ratios.items() if "?q=" in PAGES[name]]
    result = {
        "ratio": round(max(ratios.values()), 3),
        "page_ratio": round(ratios["page"], 3),
        "search_ratio": round(max(searches), 3),
        "queries": counts,
        "import_seconds": [round(each, 1) for each in imports],
        "import_ratio": round(imports[1] / imports[0], 2),
    }
    print(json.dumps(result))


if __name__ == "__main__":
    main()
