"""“Our system” as it stands: the drafts, with what people have added, reworded and removed."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from django.db.models import QuerySet

from branchwise.common.queries import compiled
from branchwise.formats import serialization
from decisions.domain.system import drafts
from decisions.domain.system.drafts import DraftStatement, RecordInForce, StatementSource
from decisions.domain.system.inventory import Findings
from decisions.domain.system.technologies import Kind
from decisions.knowledge import records
from decisions.models import Inventory, TeamFact

MOST_STORED = 200


class StatementState(StrEnum):
    STATED = "stated"
    # Several records name it, but none chose it.
    LIKELY = "likely"
    SUGGESTED = "suggested"
    REMOVED = "removed"


@dataclass(frozen=True)
class Statement:
    kind: Kind
    text: str
    state: StatementState
    draft: DraftStatement | None = None
    fact: TeamFact | None = None

    @property
    def key(self) -> str:
        """It stays the same when a draft is first edited."""
        if self.fact and not self.fact.replaces:
            return f"fact {self.fact.pk}"
        return f"draft {self.fact.replaces if self.fact else self.text}"

    @property
    def sources(self) -> Sequence[StatementSource]:
        return self.draft.sources if self.draft else ()


def load(team_id: int, in_force: Sequence[RecordInForce] | None = None) -> list[Statement]:
    """What people stated comes first, the latest of it leading."""
    logged = records.in_force(team_id) if in_force is None else in_force
    drafted = {each.name: each for each in drafts.drafted(_in_files(team_id), logged)}
    stored = [*_in_use(team_id), *_dismissed_drafts(team_id), *_removed(team_id)]
    found = [_stored(each, drafted.pop(each.replaces, None)) for each in stored]
    # What a person has removed must not come back as a draft of the same words.
    said = {each.text.casefold() for each in found if each.fact and each.fact.accepted_by}
    return found + [
        Statement(
            each.kind,
            name,
            StatementState.LIKELY if each.is_only_named else StatementState.STATED,
            each,
        )
        for name, each in drafted.items()
        if name.casefold() not in said
    ]


def _stored(fact: TeamFact, draft: DraftStatement | None) -> Statement:
    state = StatementState.STATED if fact.accepted_by else StatementState.SUGGESTED
    return Statement(
        Kind(fact.kind),
        fact.text,
        StatementState.REMOVED if fact.is_retired else state,
        draft,
        fact,
    )


@compiled
def _in_use(team_id: int) -> QuerySet[TeamFact]:
    return _facts(team_id).filter(is_retired=False)[:MOST_STORED]


@compiled
def _dismissed_drafts(team_id: int) -> QuerySet[TeamFact]:
    return _facts(team_id).filter(is_retired=True).exclude(replaces="")


@compiled
def _removed(team_id: int) -> QuerySet[TeamFact]:
    return _facts(team_id).filter(is_retired=True, replaces="")[:MOST_STORED]


def _facts(team_id: int) -> QuerySet[TeamFact]:
    return TeamFact.objects.filter(team=team_id).select_related("accepted_by")


@compiled
def _inventories(team_id: int) -> QuerySet[Inventory]:
    return Inventory.objects.filter(team=team_id).select_related("repository").defer("archive")


def _in_files(team_id: int) -> dict[str, list[StatementSource]]:
    found = defaultdict(list)
    for each in _inventories(team_id):
        for name, places in serialization.from_plain(Findings, each.findings).places.items():
            for place in places:
                url = each.repository.file_url(place.path) if each.repository else ""
                line = f"#L{place.line}" if url and place.line else ""
                found[name].append(StatementSource(f"{each}: {place}", url + line))
    return found
