"""Turns what imported files say of each other into relations between records."""

from collections.abc import Iterable, Iterator, Sequence

from decisions.log import addenda, history
from decisions.log.matching import Placed, name_of
from decisions.log.succession import may_end
from decisions.log.versions import Version
from decisions.models import Addendum, Original, Record
from decisions.models.log import WAS_ACCEPTED
from formats.adrs import writing
from formats.adrs.entries import Entry, Reference, Status

Pair = tuple[int, int]


class References:
    """A number in a file is the one that its folder gave, which need not be ours."""

    def __init__(self, team_id: int, placed: Sequence[Placed]) -> None:
        originals = Original.objects.filter(record__team_id=team_id)
        self._by_name = {name_of(p): n for p, n in originals.values_list("path", "record__number")}
        self._by_file = {each.entry.file: each.number for each in placed}
        self._entries = {e.number: e.entry for e in placed if not e.entry.is_exported}
        self._titles = dict(Record.objects.filter(team=team_id).values_list("number", "title"))
        # Where any file had to take another number, a bare one could be either log's.
        self._is_one_log = all(each.entry.number in (None, each.number) for each in placed)

    def numbers(self, references: Iterable[Reference]) -> Iterator[int]:
        for each in references:
            guesses = (
                self._by_file.get(each.file),
                self._by_name.get(name_of(each.file)),
                each.number if self._has_our_number(each) else None,
            )
            yield from [number for number in guesses if number is not None][:1]

    def deny_successor(self, entry: Entry, record: Record) -> bool:
        """Both files are at hand, and neither says that the one supersedes the other."""
        if not record.successor or record.successor.number not in self._entries:
            return False
        number = record.successor.number
        if record.number in set(self.numbers(self._entries[number].supersedes)):
            return False
        named = set(self.numbers([entry.superseded_by] if entry.superseded_by else []))
        return entry.status != Status.SUPERSEDED or bool(named - {number})

    def _has_our_number(self, reference: Reference) -> bool:
        title = self._titles.get(reference.number)
        if title is None:
            return False
        if title.casefold() == reference.title.casefold():
            return True
        # A link to a file that we do not have may lead into any other log.
        if reference.file:
            return name_of(reference.file) == writing.stem(reference.number, title)
        return self._is_one_log


def relate(team_id: int, placed: Sequence[Placed]) -> tuple[dict[int, Version], list[Pair]]:
    """Gives each record that it superseded as it was before, and the links that it added."""
    rows = Record.objects.filter(team_id=team_id).only("number", "origin", "status", "successor")
    records = {each.number: each for each in rows}
    references = References(team_id, placed)
    successors = {each.pk: each.successor_id for each in records.values()}
    ended = []
    for old, new in _successions(placed, references, records):
        if old.successor_id is None and not _leads_to(successors, new.pk, old.pk):
            old.successor_id = successors[old.pk] = new.pk
            old.status = Status.SUPERSEDED
            ended.append(old)
    before = Record.objects.filter(pk__in=[each.pk for each in ended])
    earlier = {each.pk: history.current(each) for each in before}
    Record.objects.bulk_update(ended, ["successor", "status"], batch_size=200)
    pairs = {
        (records[each.number].pk, records[number].pk)
        for each in placed
        if each.is_current
        for number in references.numbers(each.entry.related)
        if number != each.number
    }
    return earlier, _link(team_id, pairs)


def _link(team_id: int, pairs: set[Pair]) -> list[Pair]:
    through = Record.related.through
    rows = through.objects.filter(from_record__team=team_id)
    new = sorted(pairs - set(rows.values_list("from_record", "to_record")))
    links = (through(from_record_id=start, to_record_id=end) for start, end in new)
    through.objects.bulk_create(links, batch_size=2000)
    return new


def _successions(
    placed: Sequence[Placed], references: References, records: dict[int | None, Record]
) -> Iterator[tuple[Record, Record]]:
    """Either end may tell of it. A file that the log knew has had its say, unless it waited."""
    for each in sorted(placed, key=lambda each: each.entry.is_exported):
        own, entry = records[each.number], each.entry
        if each.is_current and entry.superseded_by and own.status == Status.SUPERSEDED:
            yield from ((own, records[n]) for n in references.numbers([entry.superseded_by]))
    for each in placed:
        if each.is_taken and each.entry.status in WAS_ACCEPTED:
            older = [records[n] for n in references.numbers(each.entry.supersedes)]
            if each.is_reread:
                marked = Addendum.objects.filter(text__startswith=addenda.MARKED)
                older = [old for old in older if not marked.filter(record=old)]
            yield from ((old, records[each.number]) for old in older if may_end(old))


def _leads_to(successors: dict[int, int | None], start: int | None, goal: int) -> bool:
    while start is not None and start != goal:
        start = successors[start]
    return start == goal
