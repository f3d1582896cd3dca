"""Reads a ballot's values back from JSON, where keys and decimals are text."""

from dataclasses import replace
from decimal import Decimal
from typing import Any

from decisions.matrix.scales import Scale
from decisions.review.ballot import Answer, Column, Position


def column(fields: dict[str, Any]) -> Column:
    return replace(Column(**fields), weight=Decimal(fields["weight"]), scale=Scale(fields["scale"]))


def answer(fields: dict[str, Any]) -> Answer:
    return Answer(
        option=fields["option"],
        places={int(number): place for number, place in fields["places"].items()},
        scores={
            int(number): {int(criterion): Decimal(value) for criterion, value in row.items()}
            for number, row in fields["scores"].items()
        },
        position=fields["position"] and Position(fields["position"]),
    )
