"""What a round of voting puts on the tree's cards."""

from dataclasses import dataclass

from decisions.domain.ballots import BallotKind, Position, Tally
from decisions.domain.cards import VoteSummary
from decisions.domain.results import ResultLine, RoundResult

STANCES = {Position.AGREE: "agree", Position.COMMIT: "disagree", Position.BLOCK: "block"}
VERBS = {BallotKind.PICK: "Vote", BallotKind.RANK: "Rank", BallotKind.SCORE: "Score"}


@dataclass(frozen=True)
class CardButton:
    option: int
    # An option's number, or in a round of consent a position.
    choice: str
    label: str


def buttons(tally: Tally) -> list[CardButton]:
    if tally.kind == BallotKind.CONSENT:
        return [CardButton(tally.options[0].number, each, each.label) for each in STANCES]
    return [CardButton(each.number, str(each.number), VERBS[tally.kind]) for each in tally.options]


def summarise(result: RoundResult) -> dict[int, VoteSummary]:
    """By option. A blind round's votes are not loaded until it closes, so it has none to show."""
    tally = result.tally
    if not result.lines:
        words = "On the ballot" if tally.is_open else "No votes"
        return {each.number: VoteSummary(words) for each in tally.options}
    if tally.kind == BallotKind.CONSENT:
        return {tally.options[0].number: _consent(result)}
    return {
        line.option: VoteSummary(_words(result, line), line.share, line.option in result.winners)
        for line in result.lines
        if line.option
    }


def _words(result: RoundResult, line: ResultLine) -> str:
    tally = result.tally
    match tally.kind:
        case BallotKind.PICK:
            sides = len(tally.sides)
            return f"{tally.votes_for(line.option or 0)} of {sides} vote{'s' * (sides > 1)}"
        case BallotKind.RANK:
            return f"{line.figure} in the vote"
    return f"{line.figure} by the voters' scores"


def _consent(result: RoundResult) -> VoteSummary:
    taken = [cast.answer.position for cast in result.tally.casts]
    counts = ((taken.count(position), verb) for position, verb in STANCES.items())
    words = ", ".join(f"{count} {verb}{'s' * (count == 1)}" for count, verb in counts if count)
    return VoteSummary(words, result.lines[0].share, bool(result.winners))
