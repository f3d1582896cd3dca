"""The steps of a review. Their minutes add up to thirty."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Step:
    key: str
    label: str
    minutes: int
    # What the room is asked to do.
    prompt: str

    @property
    def is_for_voting(self) -> bool:
        return self.key in ("vote", "positions")

    @property
    def next(self) -> "Step | None":
        return next(iter(STEPS[STEPS.index(self) + 1 :]), None)


STEPS = (
    Step("read", "Silent read", 5, "Read the brief. Keep your questions for after the vote."),
    Step("vote", "Blind vote", 4, "Give your own view before you hear anyone else's."),
    Step("reveal", "Reveal", 3, "See how the team voted, and where it is split."),
    Step(
        "disputes", "Disputed cells", 8, "Hear the highest and the lowest score, then score again."
    ),
    Step("what-if", "What if", 4, "Would other weights give another winner?"),
    Step("positions", "Final positions", 3, "Can you live with it, or do you foresee harm?"),
    Step("outcome", "Outcome", 3, "Settle it, and say who does what by when."),
)
BY_KEY = {each.key: each for each in STEPS}
