"""What a meeting leaves behind. Meetings and proposals store it, so a new field needs a default."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum

from decisions.approval.reasons import Reasons
from decisions.discussion.concern import Concern
from decisions.review.tally import Tally


class Outcome(StrEnum):
    DECIDE = "decide"
    REWORK = "rework"
    REJECT = "reject"
    POSTPONE = "postpone"


@dataclass(frozen=True)
class Task:
    text: str
    owner: str
    due_on: date


@dataclass(frozen=True)
class Conclusion:
    outcome: Outcome
    by: str
    reasons: Reasons
    # For a decision.
    choice: int | None = None
    # For a postponement.
    until: date | None = None


@dataclass(frozen=True)
class Minutes:
    number: int
    held_on: date
    chair: str
    attendees: tuple[str, ...]
    conclusion: Conclusion
    # The names of the options, by number, as they were then.
    names: dict[int, str]
    # Oldest first.
    tallies: tuple[Tally, ...] = ()
    concerns: tuple[Concern, ...] = ()
    tasks: tuple[Task, ...] = ()

    @property
    def sentence(self) -> str:
        said = self.conclusion
        match said.outcome:
            case Outcome.DECIDE:
                return f"{said.by} chose “{self.names[said.choice or 0]}”."
            case Outcome.REWORK:
                return f"{said.by} sent it back for more work."
            case Outcome.REJECT:
                return f"{said.by} rejected it, so no option is taken."
            case Outcome.POSTPONE:
                return f"{said.by} postponed it until {said.until}."
