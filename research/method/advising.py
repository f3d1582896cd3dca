"""Which mode suits a question."""

from research.method.limits import Mode

WEIGHTY = ("high", "critical")
MANY_UNKNOWNS = 5


def mode(
    default: Mode, *, is_about_a_cell: bool = False, complexity: str = "", unknowns: int = 0
) -> tuple[Mode, str]:
    if is_about_a_cell:
        return Mode.FOCUSED, "It checks one cell, so the question is already narrow."
    if complexity in WEIGHTY:
        return Mode.DEEP, f"The decision's complexity is {complexity}, so a wrong answer is costly."
    if unknowns >= MANY_UNKNOWNS:
        return Mode.DEEP, f"{unknowns} scores and must-haves on the shortlist are still unknown."
    if complexity == "low":
        return Mode.FOCUSED, "The decision's complexity is low."
    known = "Nothing marks it as hard or easy" if complexity else "No decision depends on it yet"
    return default, f"{known}, so the team's default applies."
