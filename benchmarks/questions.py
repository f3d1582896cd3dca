"""How often a question in plain words finds its record among the first three.

Give it a folder that holds a checkout of each repository in questions.yaml, under its own name.
"""

import json
import sys
from pathlib import Path

import yaml

from tests.support.instances import Running

HELD_OUT_EVERY = 3
ASK = """
import json
from decisions.log import record_embeddings
from decisions.log.search import Filters, RecordSearch
from branchwise.accounts.models import Team
from branchwise.llm import embeddings
from decisions.models import RecordEmbedding
team = Team.objects.get()
def files(question):
    hits = RecordSearch(team.pk, Filters(question)).page(size=3).hits
    return [hit.record.originals.last().path for hit in hits]
embeddings.install()
record_embeddings.catch_up(seconds=600)
both = [files(each) for each in {questions}]
RecordEmbedding.objects.all().delete()
print(json.dumps([both, [files(each) for each in {questions}]]))
"""


def main() -> None:
    counts = {name: [0, 0] for name in ("held_out", "tuned", "held_out_by_words", "tuned_by_words")}
    for log in yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text()):
        folder = Path(sys.argv[1], log["repository"].partition("/")[2], log["folder"])
        with Running() as running:
            running.command("import_adrs", folder).check_returncode()
            script = ASK.format(questions=[question for question, *_ in log["questions"]])
            said = running.command("shell", "-c", script)
        said.check_returncode()
        ways = zip(("", "_by_words"), json.loads(said.stdout.splitlines()[-1]), strict=True)
        for way, found in ways:
            for place, ((question, *right), files) in enumerate(
                zip(log["questions"], found, strict=True), 1
            ):
                is_found = any(part in name for part in right for name in files)
                count = counts[("tuned" if place % HELD_OUT_EVERY else "held_out") + way]
                count[0], count[1] = count[0] + is_found, count[1] + 1
                if not (is_found or way) and place % HELD_OUT_EVERY:
                    print(f"Missed: {question} {files}", file=sys.stderr)
    found, asked = counts["held_out"]
    print(json.dumps({"ratio": round(found / asked, 3), **counts}))


if __name__ == "__main__":
    main()
