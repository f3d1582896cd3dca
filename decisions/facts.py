"""What a team has accepted as true. Searches and studies are told of it."""

import re

from django.contrib.postgres.search import SearchQuery, SearchRank, SearchVector
from django.db import transaction
from django.shortcuts import get_object_or_404

from accounts import access as teams
from accounts import audit
from accounts.models import User
from decisions import relevance
from decisions.models import TeamFact

MOST = 8
MOST_READ = 200
# PostgreSQL gives a text that does not match a rank just above zero.
NO_MATCH = 1e-10


def about(team_id: int, question: str) -> tuple[str, ...]:
    """Those that bear most on the question."""
    words = " or ".join(re.findall(r"\w+", question))
    rank = SearchRank(
        SearchVector("text", config="english"),
        SearchQuery(words, search_type="websearch", config="english"),
    )
    standing = TeamFact.objects.filter(team_id=team_id, is_retired=False).annotate(rank=rank)
    read = list(standing.order_by("-rank", "-id").values_list("text", "rank")[:MOST_READ])
    by_words = [text for text, rank in read if rank > NO_MATCH]
    others = [text for text, rank in read if rank <= NO_MATCH]
    return tuple(text for text, _ in relevance.ordered(question, by_words, others, str)[:MOST])


@transaction.atomic
def accept(*, actor: User, team_id: int, text: str, source: str) -> None:
    team = teams.contributor(actor, team_id).team
    team.facts.update_or_create(
        text=text, defaults={"source": source, "accepted_by": actor, "is_retired": False}
    )
    audit.append(team, f"accepted the fact “{text}”", team_id=team_id, actor=actor)


@transaction.atomic
def retire(*, actor: User, team_id: int, fact_id: int) -> None:
    team = teams.contributor(actor, team_id).team
    fact = get_object_or_404(team.facts, pk=fact_id)
    fact.is_retired = True
    fact.save()
    audit.append(team, f"retired the fact “{fact.text}”", team_id=team_id, actor=actor)
