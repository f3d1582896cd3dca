"""The scales on which a score can be given. All are stored from 0 to 10."""

from decimal import Decimal
from enum import StrEnum


class Scale(StrEnum):
    TEN = "1-10"
    FIVE = "1-5"
    THREE = "low-medium-high"
    BINARY = "binary"

    @property
    def label(self) -> str:
        return LABELS[self]

    @property
    def steps(self) -> dict[str, Decimal]:
        """Each answer that the scale allows, with what it is stored as."""
        return {answer: Decimal(value) for answer, value in STEPS[self].items()}


LABELS = {
    Scale.TEN: "0 to 10",
    Scale.FIVE: "1 to 5",
    Scale.THREE: "Low, medium, high",
    Scale.BINARY: "No or yes",
}
STEPS = {
    Scale.TEN: {str(value): value for value in range(11)},
    Scale.FIVE: {str(value): value * 2 for value in range(1, 6)},
    Scale.THREE: {"low": 3, "medium": 6, "high": 9},
    Scale.BINARY: {"no": 0, "yes": 10},
}
