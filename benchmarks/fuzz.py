"""Feeds each parser damaged copies of good files, for some seconds of processor time each.

Usage: scripts/bench fuzz [SECONDS [PARSER…]]. A parser must refuse a file in its own words, or
give a result that PostgreSQL can store and that the next step can use.
"""

import json
import re
import sys
import time
import traceback
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from random import Random

from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis import strategies as st

from benchmarks._process import throwaway_django

SECONDS = 30
# A file of a few kilobytes that takes longer is a finding too.
SLOW_SECONDS = 2
TOKEN = re.compile(r"\w+(?:\.\d+)?|\s+|.", re.DOTALL)
PIECES = [
    *"\0\x01\x1b\x85\t\n\r\xa0\u2028\ufeff\u202e\"'`*_|#[]{}()<>&:;,.-=+%?!\\/ ²٣½ßİ日😀",
    *(r"\0", r"\ud800", r"\u0000", r"\U99999999", "&#0;", "&#xD800;", "&a", "*a", "<<:", "~"),
    *("!!set", "!!binary", "!!null", "---", "+++", "null", "true", "NaN", "inf", "1e999", "-1"),
    *("1e-999999999", "0", "1/0", "0x", "0%", "100%", "00", "31/02/2020", "0000-00-00"),
    *("[]", "{}", '""', "[[1]]", '{"a":1}', "\n- ", "\n  ", "\n# ", "\n\n", "```", "<!--", "-->"),
    *("9" * 12, "9" * 30, "9" * 5000, "[" * 2000, "(" * 300, "a" * 3000, " " * 3000, "> " * 500),
]


@dataclass
class Trial:
    read: Callable[[str], None]
    inputs: int = 0
    refused: int = 0
    # By where it broke, with the shortest input that does it.
    findings: dict[str, str] = field(default_factory=dict)

    def feed(self, text: str) -> None:
        from benchmarks._parsers import REFUSALS

        self.inputs += 1
        started = time.process_time()
        try:
            self.read(text)
        except REFUSALS:
            self.refused += 1
        except Exception as error:
            frames = traceback.extract_tb(error.__traceback__)
            last = [each for each in frames if "site-packages" not in each.filename][-1]
            self._note(f"{type(error).__name__} at {Path(last.filename).name}:{last.lineno}", text)
        if time.process_time() - started > SLOW_SECONDS and self.inputs > 1:
            self._note("slow", text)

    def _note(self, finding: str, text: str) -> None:
        self.findings[finding] = min(text, self.findings.get(finding, text), key=len)


def run(read: Callable[[str], None], samples: Sequence[str], seconds: float) -> Trial:
    trial, split = Trial(read), [TOKEN.findall(each) for each in samples]
    for each in samples:
        read(each)
    end = time.process_time() + seconds

    @settings(
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(st.randoms(use_true_random=True), st.lists(st.text(max_size=4), max_size=2))
    def damage(random: Random, strange: list[str]) -> None:
        tokens = list(random.choice(split))
        for _ in range(random.choice([1, 1, 2, 3, 8])):
            words = [n for n, each in enumerate(tokens) if each[:1].isalnum()] or [0]
            at = random.choice([random.choice(words), random.randint(0, len(tokens))])
            piece = random.choice(random.choice([PIECES, PIECES + strange, random.choice(split)]))
            tokens[at : at + random.choice([0, 1, 1, 1, 2, 10])] = [piece]
        if time.process_time() < end:
            trial.feed("".join(tokens))

    for round_number in count():
        if time.process_time() >= end:
            break
        seed(round_number)(damage)()
    return trial


def main() -> None:
    seconds, names = float((sys.argv[1:] or [SECONDS])[0]), sys.argv[2:]
    with throwaway_django():
        from benchmarks._parsers import PARSERS

        results = {}
        for name in names or PARSERS:
            trial = run(*PARSERS[name], seconds)
            results[name] = {**vars(trial), "findings": list(trial.findings)}
            del results[name]["read"]
            for finding, text in trial.findings.items():
                print(json.dumps({"parser": name, "finding": finding, "input": text}), flush=True)
    print(json.dumps(results))
    sys.exit(any(each["findings"] for each in results.values()))


if __name__ == "__main__":
    main()
