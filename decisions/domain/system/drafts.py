"""Drafts the statements about a system from what its files and its records show."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from decisions.domain.adr.titles import beside_title
from decisions.domain.system import technologies
from decisions.domain.system.gists import Gist
from decisions.domain.system.technologies import Kind

MOST_OF_A_KIND = 8
# What no record chose is drafted once so many records, and such a share of them, name it.
FEWEST_MENTIONS, LEAST_SHARE = 3, 0.04
# A title that ends so says what its choice is, though the choice is not recognised.
TITLES = {
    "language": Kind.LANGUAGE,
    "web framework": Kind.FRAMEWORK,
    "api framework": Kind.FRAMEWORK,
    "end framework": Kind.FRAMEWORK,
    "database": Kind.STORE,
    "cloud provider": Kind.CLOUD,
}
LONGEST_NAME = 30


@dataclass(frozen=True)
class StatementSource:
    text: str
    url: str = ""


@dataclass(frozen=True)
class RecordInForce:
    id: int
    number: int
    title: str
    choice: str
    passed_over: tuple[str, ...]
    gist: Gist
    source: StatementSource

    @property
    def choice_beside_title(self) -> str:
        return beside_title(self.choice, self.title)


@dataclass(frozen=True)
class DraftStatement:
    kind: Kind
    name: str
    sources: tuple[StatementSource, ...]
    # No file shows it and no record chose it. Its sources only name it.
    is_only_named: bool = False


def drafted(
    in_files: Mapping[str, Sequence[StatementSource]], records: Sequence[RecordInForce]
) -> list[DraftStatement]:
    """The best founded first. `records` go from the earliest to the latest."""
    known = technologies.known()
    kinds = {name: each.kind for name, each in known.items()}
    chosen: dict[str, list[StatementSource]] = defaultdict(list)
    named: dict[str, list[StatementSource]] = defaultdict(list)
    for record in records:
        for name in record.gist.named:
            named[name].append(record.source)
        for name in record.gist.chosen:
            chosen[name].append(record.source)
        for kind in _kind_by_title(record):
            kinds.setdefault(record.choice, kind)
            chosen[record.choice].append(record.source)

    drafts = [
        DraftStatement(kinds[name], name, (*chosen.get(name, ()), *in_files.get(name, ())))
        for name in {*chosen, *in_files} & kinds.keys()
    ]
    settled = {*chosen, *in_files, *(name for each in records for name in each.gist.turned_down)}
    fewest = max(FEWEST_MENTIONS, LEAST_SHARE * len(records))
    drafts += [
        DraftStatement(kinds[name], name, tuple(sources), is_only_named=True)
        for name, sources in named.items()
        if name in kinds and name not in settled and len(sources) >= fewest
    ]
    drafts.sort(key=lambda e: (e.is_only_named, -len(e.sources), -len(named[e.name]), e.name))
    by_kind = ([each for each in drafts if each.kind == kind] for kind in Kind)
    return [each for same in by_kind for each in same[:MOST_OF_A_KIND]]


def _kind_by_title(record: RecordInForce) -> Iterator[Kind]:
    if not record.gist.chosen and 0 < len(record.choice) <= LONGEST_NAME:
        title = record.title.casefold()
        yield from (kind for ending, kind in TITLES.items() if title.endswith(ending))
