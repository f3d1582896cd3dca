from enum import StrEnum


class Topic(StrEnum):
    """What a change touched, and so what open pages need to hear."""

    GRAPH = "graph"
    SEARCH = "search"
    BALLOT = "ballot"
    # Parts that differ by viewer. Each browser fetches its own page again.
    PAGE = "page"
