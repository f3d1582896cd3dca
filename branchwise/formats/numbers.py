"""Numbers as people type them, in a form or a file."""

import re
from decimal import Decimal

# Longer, and exact arithmetic on it could take for ever.
LONGEST = 60
PLAIN = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d{1,3})?", re.IGNORECASE)
# Each mark between the thousands, with those that can then stand before the decimals.
MARKS = {",": ".", ".": ",", **dict.fromkeys("'’_ \xa0\u2009\u202f", ".,")}
_GROUPS = (rf"(?:[{k}]\d{{3}}){{1,6}}(?!\d)(?:[{v}]\d{{1,30}})?" for k, v in MARKS.items())
GROUPED = rf"[1-9]\d{{0,2}}(?:{'|'.join(_GROUPS)})"
_WITH_COMMA = r"0,\d{1,20}|\d{1,15},(?:\d\d?|\d{4,20})(?!\d)"
# Finds a number among other text. It captures nothing, and `plain` reads all that it finds.
IN_TEXT = rf"[-+−]?(?:{GROUPED}|{_WITH_COMMA}|\d{{1,15}}(?:\.\d{{1,20}})?|\.\d{{1,20}})"
DECIMAL_COMMA = re.compile(r"[-+]?\d*,\d+")
# Its comma stands where one between thousands would, but the other thousands have none.
HALF_GROUPED = re.compile(r"[-+]?[1-9]\d{3,},\d{3}")


class BadNumber(ValueError):
    pass


def read(typed: str) -> Decimal:
    return Decimal(plain(typed))


def read_whole(typed: str) -> int:
    if re.fullmatch(r"[-+]?[1-9]\d{0,2}\.\d{3}", typed.strip()):
        raise BadNumber(_unclear(typed.strip(), "point"))
    if (value := read(typed)) != value.to_integral_value():
        raise BadNumber(f"“{typed.strip()}” is not a whole number")
    return int(value)


def plain(typed: str) -> str:
    """With a point before the decimals, and nothing between the thousands.

    As on the pages, 1,200 is twelve hundred and 1.200 is one and a fifth. A comma that cannot be
    between thousands is a decimal one.
    """
    text = " ".join(typed.replace("−", "-").split())
    if len(text) > LONGEST:
        raise BadNumber("That is too long for a number")
    if PLAIN.fullmatch(text):
        return text
    if re.fullmatch(rf"[-+]?{GROUPED}", text):
        mark = next(each for each in text if each in MARKS)
        return text.replace(mark, "").replace(",", ".")
    if HALF_GROUPED.fullmatch(text):
        raise BadNumber(_unclear(text, "comma"))
    if DECIMAL_COMMA.fullmatch(text):
        return text.replace(",", ".")
    if re.fullmatch(r"[-+]?\d[\d,. '’]*", text):
        raise BadNumber(f"The digits of “{text}” are not grouped in threes. Write it like 1200.5")
    raise BadNumber(f"“{text}” is not a number. Write it with no unit, like 1200.5")


def _unclear(text: str, mark: str) -> str:
    return f"The {mark} in “{text}” could mark thousands or decimals. Write it like 1200, or 1.2"
