"""Reads what is typed into a cell as a fact, and turns a fact into a score."""

import re
from decimal import Decimal

from branchwise.formats import numbers
from decisions.domain.graph import Criterion, Direction
from decisions.domain.option_details import CellFact, FactAnswer

ANSWER_SCORES = {
    FactAnswer.YES: Decimal(10),
    FactAnswer.PARTLY: Decimal(5),
    FactAnswer.NO: Decimal(0),
}
CURRENCIES = {"$": "usd", "€": "eur", "£": "gbp", "¥": "jpy", "₹": "inr"}
MULTIPLES = {"": 1, "k": 10**3, "K": 10**3, "M": 10**6}
LARGEST = 10**15
PLACES = Decimal("0.000001")

_SIGNS = "".join(CURRENCIES)
_BREAK = r"(?:[,;:!(]|\.(?!\S)|\s[-–—]\s|$)"
# “No licence fee” is a sentence, and “No, it has none” an answer.
ANSWER = re.compile(rf"(yes|partly)(?=\s|{_BREAK})|(no)(?=\s*{_BREAK})", re.IGNORECASE)
# A unit holds no digits, so neither “100-200 ms” nor “3 of 5” is one amount.
AMOUNT = re.compile(
    rf"(?:[~≈] ?|(?i:about|around|roughly) )?(?P<sign>[{_SIGNS}]?) ?(?P<number>{numbers.IN_TEXT})"
    rf"(?:(?P<multiple>[kKM])(?![a-zA-Z]))?(?![.,]?\d)(?P<unit>\D*?)(?=\s*{_BREAK})"
)
FILLERS = {"a", "an", "per", "each"}


def read(typed: str, criterion: Criterion, by: str = "") -> CellFact:
    """A bare number takes the criterion's unit."""
    text = " ".join(typed.split())
    if found := ANSWER.match(text):
        answer = FactAnswer(found[0].casefold())
        return CellFact(criterion.id, text[0].upper() + text[1:], answer=answer, by=by)
    if found := AMOUNT.match(text):
        amount = numbers.read(found["number"]) * MULTIPLES[found["multiple"] or ""]
        unit = f"{found['sign']} {found['unit'].strip()}".strip()
        if not unit and criterion.unit:
            start = found.start("number")
            whole = with_unit(text[start : found.end()], criterion.unit)
            text, unit = text[:start] + whole + text[found.end() :], criterion.unit
        if abs(amount) < LARGEST:
            return CellFact(criterion.id, text, amount=amount.quantize(PLACES), unit=unit, by=by)
    return CellFact(criterion.id, text, by=by)


def split(fact: CellFact) -> tuple[str, str]:
    """Its answer or amount as it was typed, and what follows. A sentence has only the second."""
    pattern = ANSWER if fact.answer else AMOUNT
    found = pattern.match(fact.text) if fact.answer or fact.amount is not None else None
    if found is None:
        return "", fact.text
    return found[0], fact.text[found.end() :].lstrip(" ,;:.!-–—")


def with_unit(number: str, unit: str) -> str:
    if unit[:1] in CURRENCIES:
        return f"{unit[0]}{number}{unit[1:]}"
    return f"{number}{unit}" if unit[:1] in ("", "%", "/") else f"{number} {unit}"


def score(fact: CellFact, criterion: Criterion) -> Decimal | None:
    """It depends on nothing but the two, so no other option can change an order."""
    if criterion.direction == Direction.NONE:
        return ANSWER_SCORES.get(fact.answer)
    best, worst = criterion.best, criterion.worst
    if fact.amount is None or best is None or worst is None or best == worst:
        return None
    if not is_in_unit(fact, criterion):
        return None
    value = 10 * (fact.amount - worst) / (best - worst)
    return min(max(Decimal(0), value), Decimal(10)).quantize(Decimal("0.01"))


def is_in_unit(fact: CellFact, criterion: Criterion) -> bool:
    """One may say more than the other: “$” and “$ a month” agree, but “$ a year” does not."""
    pairs = zip(_unit_words(fact.unit), _unit_words(criterion.unit), strict=False)
    return all(ours == theirs for ours, theirs in pairs)


def _unit_words(unit: str) -> list[str]:
    words = re.findall(r"\w+|[^\w\s/]", unit.casefold())
    singular = (each.removesuffix("s") if len(each) > 3 else each for each in words)
    return [CURRENCIES.get(each, each) for each in singular if each not in FILLERS]
