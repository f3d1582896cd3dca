"""The team's accepted records that bear on a question."""

import re
from dataclasses import dataclass

from django.contrib.postgres.search import SearchQuery, SearchRank, SearchVector

from decisions.models import Decision, Record

MOST = 5


@dataclass(frozen=True)
class Precedent:
    record: Record
    choice: str
    # It shares words with the question. The rest are only the team's latest.
    is_similar: bool

    def __str__(self) -> str:
        return f"{self.record.decision}: {self.choice}"


def of(decision: Decision) -> list[Precedent]:
    return about(decision.team_id, f"{decision.question} {decision.title}", besides=decision.pk)


def about(team_id: int, question: str, *, besides: int | None) -> list[Precedent]:
    words = re.findall(r"\w+", question)
    query = SearchQuery(" or ".join(words), search_type="websearch", config="english")
    text = SearchVector("decision__question", "decision__title", config="english")
    records = (
        Record.objects.filter(team_id=team_id, decision__is_example=False)
        .exclude(decision=besides or 0)
        .annotate(rank=SearchRank(text, query))
        .order_by("-rank", "-number")
        .select_related("decision", "proposal")
    )
    return [
        Precedent(record, chosen.node.name, record.rank > 1e-6)
        for record in records[:MOST]
        if (chosen := record.proposal.snapshot.chosen)
    ]
