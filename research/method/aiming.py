"""What a loop looks for."""

from collections import Counter
from itertools import zip_longest

from research.method import standing
from research.method.entries import Kind, Topic
from research.method.notebook import Aim, Notebook, Place

AGAINST = "problems limitations drawbacks"


def aims(notebook: Notebook) -> list[Aim]:
    """The kinds take turns, and within each the least read comes first."""
    gaps, hypotheses = standing.open_gaps(notebook), standing.unsettled(notebook)
    doubted = [each for each in notebook.of(Kind.HYPOTHESIS) if not each.is_deferred]
    kinds: list[tuple[list[Topic], bool]] = [(gaps, False), (hypotheses, False)]
    if notebook.place == Place.EXTRACT:
        kinds.insert(0, (notebook.of(Kind.DIMENSION), False))
    if notebook.place == Place.CHALLENGE:
        configurations = notebook.of(Kind.CONFIGURATION)
        # Reading only against them would eliminate every one that has any drawback.
        both_sides = [(configurations, True), (configurations, False)]
        kinds = [*both_sides, *kinds, (doubted or notebook.of(Kind.GAP), True)]
    elif notebook.rigour.seeks_counter_evidence:
        kinds.append((doubted or notebook.of(Kind.GAP), True))
    times = Counter(
        each.aim for visit in notebook.visits for loop in visit.loops for each in loop.readings
    )
    queues = (
        sorted((Aim(each.id, is_counter) for each in topics), key=times.__getitem__)
        for topics, is_counter in kinds
    )
    return [aim for turn in zip_longest(*queues) for aim in turn if aim]


def web_query(topic: Topic, aim: Aim) -> str | None:
    """Only for what a person wrote, or saw in the briefing.

    A model that has read a source could otherwise be told by it what to fetch.
    """
    if topic.visit >= 0 and not topic.by:
        return None
    return f"{topic.text[:200]} {AGAINST if aim.is_counter else ''}".strip()
