"""Numbers and scores as people type them."""

import re
import unicodedata
from decimal import Decimal

from decisions.matrix.scales import Scale
from formats.grids import BadCell, Cell

NUMBER = re.compile(r"[+-]?(\d{1,20}([.,]\d{0,20})?|[.,]\d{1,20})(e[+-]?\d{1,2})?", re.ASCII)
OUT_OF = re.compile(r"(.{1,20}?) ?(?:/|of|out of) ?(5|10)")
UNKNOWN = {"", "?", "??", "-", "--", "–", "—", "n/a", "na", "n.a.", "tbd", "tbc", "unknown"}

LOW, MEDIUM, HIGH = Scale.THREE.steps.values()
NO, YES = Scale.BINARY.steps.values()
WORDS = {
    Scale.THREE: Scale.THREE.steps | {"l": LOW, "m": MEDIUM, "med": MEDIUM, "h": HIGH},
    Scale.BINARY: Scale.BINARY.steps
    | dict.fromkeys(["n", "false", "✗", "✘", "❌"], NO)
    | dict.fromkeys(["y", "true", "✓", "✔", "✅"], YES),
}
SCALES = {
    Scale.TEN: r"([01] ?(-|–|to|\.\.) ?|out of |/)?10",
    Scale.FIVE: r"(1 ?(-|–|to|\.\.) ?|out of |/)?5",
    Scale.THREE: r"l(ow)?\W+m(ed(ium)?)?\W+h(igh)?",
    Scale.BINARY: r"binary|y(es)?(\W+| or )no?|no?(\W+| or )y(es)?",
}


def plain(text: str) -> str:
    # NFKC would also make 72 of a 7 with the footnote ².
    wide = (unicodedata.normalize("NFKC", c) if "\uff01" <= c <= "\uff5e" else c for c in text)
    return "".join(wide).lower().removeprefix("'").replace("\ufe0f", "")


def number(text: str) -> Decimal | None:
    found = NUMBER.fullmatch(plain(text))
    return Decimal(found[0].replace(",", ".")) if found else None


def amount(text: str) -> Decimal | None:
    """A number that may be a percentage, or a multiplier such as x3."""
    return number(plain(text).removesuffix("%").strip("x× "))


def scale(text: str) -> Scale | None:
    return next((each for each, words in SCALES.items() if re.fullmatch(words, plain(text))), None)


def scale_of_word(text: str) -> Scale | None:
    word = plain(text)
    return next((each for each, words in WORDS.items() if word in words), None)


def is_unknown(text: str) -> bool:
    return plain(text) in UNKNOWN


def is_value(text: str) -> bool:
    """It is meant as a score or a weight, whether or not it is in range."""
    return bool(amount(text) is not None or scale_of_word(text) or _out_of(text))


def is_name(text: str) -> bool:
    return any(map(str.isalpha, text)) and not is_unknown(text) and not is_value(text)


def score(cell: Cell, given_on: Scale) -> Decimal | None:
    if is_unknown(cell.text):
        return None
    if worded := scale_of_word(cell.text):
        return WORDS[worded][plain(cell.text)]
    value, given_on = _out_of(cell.text) or (number(cell.text), given_on)
    if value is None:
        advice = "write a number from 0 to 10, yes or no, or low, medium or high"
        raise unreadable(cell, f"is not a score; {advice}")
    if given_on == Scale.FIVE:
        if not 1 <= value <= 5:
            advice = "if these scores are out of 10, add “(0-10)” to the criterion’s name"
            raise BadCell(cell, f"{cell.quoted} is not from 1 to 5; {advice}")
        return value * 2
    if not 0 <= value <= 10:
        raise BadCell(cell, f"{cell.quoted} is not from 0 to 10")
    return abs(value)


def unreadable(cell: Cell, cause: str) -> BadCell:
    if cell.text.startswith("="):
        advice = "open the file in a spreadsheet and save it again"
        return BadCell(cell, f"the formula {cell.quoted} has no saved value; {advice}")
    return BadCell(cell, f"{cell.quoted} {cause}")


def _out_of(text: str) -> tuple[Decimal, Scale] | None:
    found = OUT_OF.fullmatch(plain(text))
    if not found or (value := number(found[1])) is None:
        return None
    return value, Scale.FIVE if found[2] == "5" else Scale.TEN
