from enum import StrEnum


class Topic(StrEnum):
    """What a change touched, and so what open pages need to hear."""

    GRAPH = "graph"
    SEARCH = "search"
    BALLOT = "ballot"
    ATTENDANCE = "attendance"
    # The step, the timer or the actions. Only a meeting's own pages fetch again for it.
    MEETING = "meeting"
    # Parts that differ by viewer. Each browser fetches its own page again.
    PAGE = "page"
