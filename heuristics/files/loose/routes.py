"""Keywords by reviewer, as routes."""

from typing import Any

from heuristics.definition import Route
from heuristics.files.loading import Items, Map
from heuristics.files.loose.draft import Draft
from heuristics.files.loose.fields import TREES, Fields, plain, texts

KEYWORDS = ("keywords", "palavras_chave")
FALLBACK = "General"


def is_table(value: Any) -> bool:
    return isinstance(value, Map) and any(isinstance(each, Items) for each in value.values())


def read(draft: Draft, fields: Fields) -> tuple[Route, ...]:
    if not is_table(fields.peek(*KEYWORDS)):
        return ()
    table, line = fields.take(*KEYWORDS)[0]
    routes = [Route(name, _keywords(listed)) for name, listed in table.items() if _keywords(listed)]
    unmatched = [name for name, listed in table.items() if not _keywords(listed)]
    fallback = fields.text("fallback", "default") or "".join(unmatched[:1])
    if not fallback:
        fallback = FALLBACK
        draft.warn(line, f"no reviewer is the fallback, so one named {FALLBACK} is added")
    if plain(fallback) in (plain(route.name) for route in routes):
        fallback = f"{fallback} (fallback)"
    draft.note("keywords", unmatched[1:])
    # Such a tree names reviewers too. As rules, it would only ask what the keywords answer.
    for key in fields.keys(*TREES):
        if "VETO" not in " ".join(texts(fields.unused[key])):
            draft.warn(line, "the keywords choose the reviewer; the tree is kept as a note")
            draft.note(key, fields.unused.pop(key))
    return (*routes, Route(fallback))


def _keywords(listed: Any) -> tuple[str, ...]:
    words = (word.strip(" \"'") for each in texts(listed) for word in each.split(","))
    return tuple(dict.fromkeys(filter(None, words)))
