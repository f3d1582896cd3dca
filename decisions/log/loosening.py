"""A question that no record answers word for word is asked again with fewer words."""

from dataclasses import replace

from decisions.log.searching import Search

COUNTED_UP_TO = 50


def closest(search: Search) -> Search:
    """The search itself if it finds anything. Otherwise the most telling words that do."""
    if len(search.spellings) < 2 or search.matches.exists():
        return search
    alone = {word: _asking(search, [word]) for word in search.spellings}
    held = (word for word, each in alone.items() if each.matches.exists())
    kept: list[str] = []
    for word in sorted(held, key=lambda each: _vagueness(alone[each])):
        if _asking(search, [*kept, word]).matches.exists():
            kept.append(word)
    return _asking(search, [each for each in search.spellings if each in kept]) if kept else search


def _vagueness(search: Search) -> tuple[bool, bool, int]:
    """A word tells most when it is spelt as asked, stands in a title or option, and is rare."""
    return (
        bool(search.guesses),
        not search.headline_matches.exists(),
        search.matches[:COUNTED_UP_TO].count(),
    )


def _asking(search: Search, words: list[str]) -> Search:
    return Search(search.team_id, replace(search.filters, q=" ".join(words)))
