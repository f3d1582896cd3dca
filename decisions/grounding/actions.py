"""What people take from the catalogue. None of it needs a model."""

from decimal import Decimal

from accounts.models import User
from accounts.refusals import Refused
from catalogue import library
from catalogue import topics as catalogued
from decisions import changes
from decisions.brief import criteria
from decisions.graph import loading
from decisions.grounding import writing
from decisions.grounding.lookup import Lookup
from decisions.models import Phase
from decisions.topics import Topic

GONE = "The catalogue no longer has that. Reload the page."


def choose_topic(*, actor: User, decision_id: int, name: str | None) -> None:
    """With None the nearest is taken, and with an empty name none is."""
    with changes.edit(decision_id, actor) as change:
        if name:
            _topic(change, name)
        change.decision.topic = name
        chosen = "the nearest topic" if name is None else f"“{name}”" if name else "no topic"
        change.note(f"chose {chosen} of the catalogue", Topic.PAGE)
        writing.check_again(change)


def take_option(*, actor: User, decision_id: int, topic: str, name: str) -> None:
    with changes.edit(decision_id, actor) as change:
        found, graph = _topic(change, topic), loading.load(change.decision)
        entry = next((each for each in found.options if each.name == name), None)
        if entry is None:
            raise Refused(GONE)
        if writing.is_there(entry, found, graph):
            raise Refused(f"“{name}” is already there. If it is parked, you can restore it.")
        writing.add(change, [entry], author=actor, is_kept=True)
        if writing.is_checker():
            writing.check(change, Lookup(change.decision, graph).topic)
        change.reach(Phase.EXPLORE)
        change.topics.add(Topic.GRAPH)


def take_criteria(*, actor: User, decision_id: int, topic: str) -> None:
    """They weigh the same, since only the team can say what matters most."""
    with changes.edit(decision_id, actor) as change:
        asked = _topic(change, topic).criteria
        if not asked:
            raise Refused(GONE)
        weight = Decimal(100 // len(asked))
        wanted = [{"name": n, "description": text, "weight": weight} for n, text in asked.items()]
        criteria.replace_all(change, wanted, f"took the catalogue's criteria for “{topic}”")


def _topic(change: changes.Change, name: str) -> catalogued.Topic:
    found = library.topics(change.decision.team_id).get(name)
    if found is None:
        raise Refused(GONE)
    return found
