"""A loop's “observe”: web searches, and the choice of passages to read."""

from research import library, settings
from research.method import aiming
from research.method.notebook import Loop, Reading, find
from research.models import Errand, Study
from research.work import errands

# Each passage is one call. The built-in model makes them one at a time.
READINGS, SMALL_READINGS = 12, 6
MOST_FOR_AN_AIM = 3
CANDIDATES = 40


def search_the_web(study: Study, loop: Loop) -> bool:
    """Says whether it sent any search off. A stage never repeats one."""
    notebook, visit = study.notebook, study.notebook.visits[-1]
    made = {query for each in notebook.visits for query in each.queries}
    topics = ((find(notebook.topics, aim.about), aim) for aim in loop.aims)
    wanted = dict.fromkeys(aiming.web_query(topic, aim) for topic, aim in topics if topic)
    room = notebook.limits.web_queries - len(visit.queries) if settings.engine() else 0
    queries = [each for each in wanted if each and each not in made][: max(room, 0)]
    visit.queries += queries
    errands.send(study, Errand.Kind.QUERY, queries)
    return bool(queries)


def choose_passages(study: Study, loop: Loop, *, is_small: bool) -> None:
    """The aims take turns. Each prefers a source that it has not read, for a cross-check."""
    notebook, visit = study.notebook, study.notebook.visits[-1]
    matches = {}
    for aim in loop.aims[:READINGS]:
        if topic := find(notebook.topics, aim.about):
            found = library.search(study, topic.statement, is_counter=aim.is_counter)
            matches[aim] = list(found.values_list("source", "pk")[:CANDIDATES])
    has_external = any(each.is_external for each in study.sources.all())
    for aim in list(matches) * MOST_FOR_AN_AIM:
        if len(loop.readings) == (SMALL_READINGS if is_small else READINGS):
            break
        every = (each for v in notebook.visits for past in v.loops for each in past.readings)
        earlier = [each for each in every if each.aim.about == aim.about]
        has_room = len(visit.sources_read) < notebook.limits.sources
        unread = [
            (source_id, passage_id)
            for source_id, passage_id in matches[aim]
            if all(each.passage_id != passage_id for each in earlier)
            and (has_room or source_id in visit.sources_read)
        ]
        loop.sought_counter_evidence |= aim.is_counter and has_external
        if unread:
            best = min(unread[:5], key=lambda pair: any(e.source_id == pair[0] for e in earlier))
            loop.readings.append(Reading(aim, *best))
