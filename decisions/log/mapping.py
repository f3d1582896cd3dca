"""Chooses the records that the map shows."""

from dataclasses import dataclass

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils.safestring import SafeString

from decisions.log import drawing
from decisions.log.searching import BY_NUMBER
from decisions.models import Record
from formats import pictures

# More could not be read.
MOST = 60


@dataclass(frozen=True)
class Map:
    picture: SafeString
    is_cut: bool


def of(matches: QuerySet[Record]) -> Map | None:
    """The latest of the matches that have a relation, with their neighbours."""
    links = Record.related.through.objects
    is_related = (
        Q(successor__isnull=False)
        | Exists(Record.objects.filter(successor=OuterRef("pk")))
        | Exists(links.filter(from_record=OuterRef("pk")))
        | Exists(links.filter(to_record=OuterRef("pk")))
    )
    found = list(
        matches.filter(is_related).order_by(BY_NUMBER).values_list("id", "successor")[: MOST + 1]
    )
    if not found:
        return None
    ids = [own for own, _ in found[:MOST]]
    touching = links.filter(Q(from_record__in=ids) | Q(to_record__in=ids)).order_by("-id")
    mentions = list(touching.values_list("from_record", "to_record")[: 3 * MOST])
    near = {each for pair in (*found[:MOST], *mentions) for each in pair if each}
    records = Record.objects.filter(Q(pk__in=near) | Q(successor__in=ids)).defer("body", "options")
    source = drawing.relations(list(records.order_by(BY_NUMBER)[: 3 * MOST])[::-1], mentions)
    return Map(pictures.inline_svg(source), len(found) > MOST)
