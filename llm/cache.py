"""A team's earlier replies, by the exact request and the model that answered it."""

from collections.abc import Iterable

from llm.endpoints import Endpoint
from llm.messages import Reply, Request
from llm.models import CachedReply


def recall(endpoint: Endpoint, request: Request, team_id: int) -> Reply | None:
    cached = CachedReply.objects.filter(team_id=team_id, digest=_digest(endpoint, request)).first()
    return Reply(cached.data, endpoint.answering(request).model) if cached else None


def remember(endpoint: Endpoint, answered: Iterable[tuple[Request, Reply]], team_id: int) -> None:
    fresh = {_digest(endpoint, asked): said.data for asked, said in answered if not said.is_cached}
    # In order, so that two runs with the same questions cannot deadlock.
    CachedReply.objects.bulk_create(
        (CachedReply(team_id=team_id, digest=each, data=fresh[each]) for each in sorted(fresh)),
        update_conflicts=True,
        unique_fields=["team", "digest"],
        update_fields=["data"],
    )


def _digest(endpoint: Endpoint, request: Request) -> str:
    # The built-in runtime gets a new port at each start.
    place = "" if endpoint.is_builtin else endpoint.url
    return request.digest(endpoint.answering(request).model, place)
