"""A repository's first files, and what tests do to send a record to it."""

from datetime import date

from decisions.approval import proposals
from decisions.log import past_decisions
from decisions.models import PullRequest
from tests.support import approvals
from tests.support.records import nygard

FIRST = "docs/adr/0001-use-cron.md"
INDEX = "docs/adr/README.md"
FILES = {FIRST: nygard(1, "Use cron"), INDEX: "# Decisions\n\n* [1. Use cron](0001-use-cron.md)\n"}
THEIRS = {
    "docs/adr/0002-use-tabs.md": nygard(2, "Use tabs"),
    INDEX: FILES[INDEX] + "* [2. Use tabs](0002-use-tabs.md)\n",
}


def propose(cast, decision=None, **brief):
    """Sam is asked to sign it."""
    return approvals.propose(cast, decision or approvals.voted(cast, votes=(), **brief))


def write_down(cast, **more):
    said = {"title": "Use Kafka", "choice": "Kafka", "rationale": "It replays.", **more}
    about = {"actor": cast.admin, "team_id": cast.team.pk, "decided_on": date(2024, 5, 6)}
    return past_decisions.write_down(**about, **said).record


def withdraw(cast, proposal):
    proposals.withdraw(**approvals.about(proposal, cast.admin))


def comment(pull):
    (text,) = pull.comments.values()
    return text


def on_branch(bare):
    """The record's text on the latest branch."""
    row = PullRequest.objects.last()
    return bare.read(row.path, row.branch)


def ours(bare):
    return [each for each in bare.heads() if each.startswith("branchwise/")]
