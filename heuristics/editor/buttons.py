"""What each of the editor's buttons does. Its value is a verb, a list and a row."""

from heuristics.editor.form import Editor
from heuristics.editor.sheet import NEW_ROWS, Sheet
from heuristics.values import Kind
from heuristics.vocabulary import known

MOVES = {"up": -1, "down": 1, "remove": None}


def press(sheet: Sheet, button: str) -> None:
    match button.split():
        case ["step", number]:
            sheet.put("", {"step": number})
        case ["add", "termination"] if sheet.rows("termination"):
            pass  # A double click. Only the first would count.
        case ["add", part]:
            sheet.add_blank(part)
        case ["take", key]:
            for fact in (each for each in known().facts if each.key == key):
                # Only a share can be weighed without a threshold to measure it by.
                sheet.add(
                    "facts", vars(fact) | (NEW_ROWS["facts"] if fact.kind == Kind.SHARE else {})
                )
        case [verb, part, row] if verb in MOVES:
            sheet.move(part, row, MOVES[verb])
        case ["reword", part, row]:
            _reword(sheet, part, row)


def _reword(sheet: Sheet, part: str, row: str) -> None:
    """From a sentence to text, or back where the text fits a sentence."""
    editor = Editor(sheet)
    for rule in (each for each in editor.rules.get(part, []) if each.form.prefix == row):
        if not rule.is_text:
            sheet.put(row, {"when": editor.when(rule), "is_text": True})
        elif when := editor.when(rule):
            sheet.set_condition(row, when, editor.fact_rows)
        else:
            sheet.put(row, {"is_text": False, "clauses": []})
            sheet.add_blank(f"{row}-clauses")
