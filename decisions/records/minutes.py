"""Writes a meeting's minutes in Markdown."""

from collections.abc import Iterator

from decisions.approval.reasons import Reasons
from decisions.meeting.minutes import Minutes
from decisions.records import votes
from formats.markdown import bullets, joined, paragraphs, section, table, text


def write(minutes: Minutes, title: str) -> str:
    said = minutes.conclusion
    facts = [
        f"Date: {minutes.held_on}",
        f"Chair: {text(minutes.chair)}",
        f"Present: {_present(minutes)}",
    ]
    blocks = [
        f"# Minutes of review {minutes.number}: {text(title)}",
        bullets(facts),
        section("Outcome", text(minutes.sentence), *reasons(said.reasons)),
        section("Actions", _tasks(minutes)),
        section("Vote", *votes.rounds(minutes.tallies, said.choice)),
        section("Concerns", bullets(votes.concerns(minutes.concerns, minutes.names))),
    ]
    return joined(blocks) + "\n"


def summary(minutes: Minutes) -> Iterator[str]:
    """What the ADR says of a meeting."""
    yield (
        f"{minutes.held_on}, chaired by {text(minutes.chair)}. Present: {_present(minutes)}. "
        + text(minutes.sentence)
    )
    if minutes.conclusion.choice is None:
        yield from reasons(minutes.conclusion.reasons)
    yield _tasks(minutes)


def reasons(given: Reasons) -> Iterator[str]:
    yield paragraphs(given.rationale)
    if given.factors:
        yield f"What weighed beyond the scores: {'. '.join(e.label for e in given.factors)}."
    yield given.trade_offs and f"Trade-offs accepted: {paragraphs(given.trade_offs)}"


def _present(minutes: Minutes) -> str:
    return ", ".join(map(text, minutes.attendees))


def _tasks(minutes: Minutes) -> str:
    rows = [[text(each.text), text(each.owner), str(each.due_on)] for each in minutes.tasks]
    return table(["Action", "Owner", "By"], rows) if rows else ""
