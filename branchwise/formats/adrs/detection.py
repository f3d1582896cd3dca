"""Finds the folder in which a repository keeps its records, and the habits that they share."""

import posixpath
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import PurePosixPath
from typing import TypeVar

from branchwise.formats.adrs import files, names, reader, records, references, vocabulary
from branchwise.formats.adrs.conventions import Conventions
from branchwise.formats.adrs.entries import FolderContents, RecordEntry, RecordStatus
from branchwise.formats.adrs.records import ParsedFile
from branchwise.formats.documents import BadDocument

MOST_FOLDERS = 30
SAMPLES = 5
# A team's habits change, so only its latest records are asked.
LATEST = 15
# A heading is required if this share of records has it. Fewer records than this show no habit.
NEARLY_ALL, FEWEST_RECORDS = 0.9, 3
# What lies under these is someone else's records, or made up.
NOT_OURS = {
    *files.TOOLS,
    *("test", "tests", "testdata", "fixtures", "__fixtures__", "__tests__", "integration-tests"),
    *("e2e-tests", "example", "examples", "samples", "vendor", "third_party", "templates"),
}
# Teams move these to folders of their own.
ENDED = (RecordStatus.REJECTED, RecordStatus.DEPRECATED, RecordStatus.SUPERSEDED)
NAME = re.compile(
    r"(?P<prefix>\D*)(?:(?P<day>(?:19|20)\d\d(?P<mark>[-_.]?)\d\d(?P=mark)\d\d)|(?P<number>\d+))"
    r"(?P<separator>[-_. ]*)(?P<words>.*)"
)

Read = Callable[[str], bytes | None]
Habit = TypeVar("Habit", bound=Hashable)


def find_folder(paths: Iterable[str], read: Read) -> str | None:
    """Empty is the root, and None means that it keeps no records."""
    pages = _pages_by_folder(paths)
    for pointer in files.POINTERS:
        for named in files.folders_named(pointer, read(pointer) or b""):
            folder = "" if named == "." else named
            if any(f"{each}/".startswith(f"{folder}/") for each in pages):
                return folder
    scores = _scores(pages, read)
    best = max(scores, key=lambda each: (scores[each], -each.count("/")), default=None)
    if best is None or not scores[best]:
        return None
    # A repository of nothing but records may sort them into folders by subject.
    subjects = [each for each in scores if scores[each] and not _is_named(each)]
    return best if _is_named(best) else posixpath.commonpath(subjects)


def other_folders(folder: str, paths: Iterable[str], read: Read) -> list[str]:
    """Those outside this one that hold records too."""
    pages = _pages_by_folder(
        each for each in paths if not PurePosixPath(each).is_relative_to(folder)
    )
    return sorted(each for each, score in _scores(pages, read).items() if score >= 1)


def conventions(folder: str, contents: FolderContents, read: Read, beside: str = "") -> Conventions:
    """Each subfolder has its own. `beside` is the file of a record that the new one replaces."""
    places = _places(contents.entries)
    home = places[beside] if beside in places else _usual_place(folder, contents.entries, places)
    own = [each for each in contents.entries if places[each.file] == home]
    ordered = sorted(own, key=lambda e: (e.number or 0, str(e.date or ""), e.file))
    if any(each.number is None for each in ordered):
        # A team may have given up numbers, so they do not say which records are the latest.
        ordered.sort(key=lambda each: str(each.date or ""))
    latest = ordered[::-1][:LATEST]
    template = _template(contents)
    index = _index(home, replace(contents, entries=tuple(own)), read)
    found = Conventions(template=template, index=index or _index(folder, contents, read))
    if not latest:
        parsed = _parsed(template, read)
        return replace(found, headings=_headings(parsed) if parsed else ())
    shapes = {each.file: _shape(each) for each in latest}
    shape = _usual(shapes.values())
    alike = [each for each in latest if shapes[each.file] == shape]
    pages = [page for each in alike if (page := _parsed(each.file, read))]
    slugs = [slug for each in alike if re.search("[-_ ]", slug := _slug(each))]
    dialect = _usual(each.dialect for each in alike)
    return replace(
        shape,
        template=found.template,
        index=found.index,
        subfolder=home if home.startswith(f"{folder}/".lstrip("/")) else "",
        word_separator=_usual(max("-_ ", key=each.count) for each in slugs or ["-"]),
        case=_usual(map(_case, slugs or ["lower"])),
        title_format=_usual([*map(_title_format, pages), found.title_format]),
        dialect=dialect,
        headings=_usual_headings(pages),
        required_headings=_required_headings(pages),
        example=next(each.file for each in alike if each.dialect == dialect),
    )


def _places(entries: Sequence[RecordEntry]) -> dict[str, str]:
    """By file, the folder that holds a record, or that holds the record's own folder."""
    places = {each.file: references.series(each.file) for each in entries}
    counts = Counter(places.values())

    def is_own(place: str) -> bool:
        name = names.parse_file_name(f"{place}.md")
        return counts[place] == 1 and bool(name.words) and _is_counted(f"{place}.md")

    return {file: posixpath.dirname(e) if is_own(e) else e for file, e in places.items()}


def _usual_place(folder: str, entries: Sequence[RecordEntry], places: dict[str, str]) -> str:
    """The folder itself if it holds records, and else where the latest one in force is."""
    if not entries or folder in places.values():
        return folder
    latest = max(entries, key=lambda e: (e.status not in ENDED, str(e.date or ""), e.number or 0))
    return places[latest.file]


def _pages_by_folder(paths: Iterable[str]) -> dict[str, list[str]]:
    pages: dict[str, list[str]] = defaultdict(list)
    for path in sorted(paths):
        file = PurePosixPath(path)
        if file.suffix.lower() in names.ENDINGS and NOT_OURS.isdisjoint(file.parent.parts):
            pages[_home(path)].append(path)
    return pages


def _scores(pages: dict[str, list[str]], read: Read) -> dict[str, float]:
    def promise(folder: str) -> tuple[bool, int]:
        return _is_named(folder), sum(map(_is_counted, pages[folder]))

    likeliest = sorted(pages, key=promise, reverse=True)[:MOST_FOLDERS]
    return {each: _score(each, pages[each], read) for each in likeliest}


def _home(path: str) -> str:
    """Folders such as adr/accepted and adr/backend are parts of one."""
    parents = [str(each) for each in PurePosixPath(path).parents[:-1]]
    if named := next(filter(_is_named, parents), None):
        return named
    is_own_folder = names.is_index(path) and (_is_counted(path) or len(parents) > 1)
    return references.series(path) if is_own_folder else posixpath.dirname(path)


def _is_named(folder: str) -> bool:
    return vocabulary.key(posixpath.basename(folder)) in vocabulary.lists("files")["folders"]


def _is_counted(path: str) -> bool:
    name = names.parse_file_name(path)
    return name.number is not None or bool(name.date)


def _score(folder: str, pages: Sequence[str], read: Read) -> float:
    """About how many records it holds. One that is named for them counts for more."""
    likely = [each for each in pages if _is_counted(each)]
    if not (likely or _is_named(folder)):
        # Records with plain names are all that their folder holds, unlike a page about ADRs.
        likely = list(pages) if folder and len(pages) > 2 else []
    likely = likely or list(pages) * _is_named(folder)
    samples = likely[:: max(1, len(likely) // SAMPLES)][:SAMPLES]
    parsed = [page for each in samples if (page := _parsed(each, read))]
    found, others = reader.sort_files(parsed)
    if _is_named(folder):
        is_prepared = any(each.cause == reader.TEMPLATE for each in others)
        return 10 * len(likely) * len(found) / len(samples) or is_prepared / 2
    share = sum(map(reader.is_clear, found)) / max(len(samples), 1)
    return len(likely) * share if share > 0.5 else 0


def _parsed(path: str, read: Read) -> ParsedFile | None:
    content = read(path) if path else None
    if content and len(content) <= files.LARGEST_FILE:
        with suppress(BadDocument, RecursionError):
            return records.read(path, content)
    return None


def _usual(habits: Iterable[Habit]) -> Habit:
    """Of equally common ones, the first."""
    return Counter(habits).most_common(1)[0][0]


def _stem(path: str) -> tuple[str, str]:
    """A record's name, and its ending."""
    file = PurePosixPath(path)
    return (file.parent.name, f"/{file.name}") if names.is_index(path) else (file.stem, file.suffix)


def _shape(entry: RecordEntry) -> Conventions:
    stem, ending = _stem(entry.file)
    found = NAME.fullmatch(stem)
    if not (found and _has_start(entry)):
        return Conventions(digits=0, ending=ending)
    number = found["number"] or ""
    return Conventions(
        prefix=found["prefix"],
        digits=len(number),
        date_format=found["mark"].join(["%Y", "%m", "%d"]) if found["day"] else "",
        separator=found["separator"] or "-",
        ending=ending,
    )


def _has_start(entry: RecordEntry) -> bool:
    """Its name has a number or a date. After an unusual prefix, the title must confirm that."""
    found = NAME.fullmatch(_stem(entry.file)[0])
    is_confirmed = found and found["number"] and int(found["number"][:9]) == entry.number
    return _is_counted(entry.file) or bool(is_confirmed)


def _slug(entry: RecordEntry) -> str:
    stem, _ = _stem(entry.file)
    found = NAME.fullmatch(stem)
    return found["words"] if found and _has_start(entry) else stem


def _case(slug: str) -> str:
    first, *rest = re.split("[-_ ]+", slug)
    if not first[:1].isupper():
        return "lower"
    return "title" if sum(each[:1].isupper() for each in rest) * 2 > len(rest) else "sentence"


def _title_format(page: ParsedFile) -> str:
    heading = page.heading.heading if page.heading else ""
    start = heading.removesuffix(page.title) if heading.endswith(page.title) else ""
    if page.by_title.number is None or "{" in start or "}" in start:
        return "{title}"

    def field(digits: re.Match[str]) -> str:
        is_padded = digits[0].startswith("0") and len(digits[0]) > 1
        return f"{{number:0{len(digits[0])}}}" if is_padded else "{number}"

    return re.sub(r"\d+", field, start, count=1) + "{title}"


def _headings(page: ParsedFile) -> tuple[str, ...]:
    sections = [each for each in page.outline.sections if each != page.heading]
    top = min((each.level for each in sections), default=0)
    return tuple(dict.fromkeys(each.heading for each in sections if each.level == top))


def _usual_headings(pages: Sequence[ParsedFile]) -> tuple[str, ...]:
    every = [_headings(each) for each in pages]
    counts = Counter(heading for each in every for heading in each)
    kept = [tuple(e for e in each if counts[e] * 2 >= len(every)) for each in every]
    return max(kept, key=len, default=())


def _required_headings(pages: Sequence[ParsedFile]) -> tuple[str, ...]:
    counts = Counter(heading for each in pages for heading in _headings(each))
    fewest = max(NEARLY_ALL * len(pages), FEWEST_RECORDS)
    return tuple(heading for heading, count in counts.items() if count >= fewest)


def _template(contents: FolderContents) -> str:
    found = (each.file for each in contents.skipped if each.cause == reader.TEMPLATE)
    # adr-template.md comes before adr-template-minimal.md.
    return min(found, key=len, default="")


def _index(folder: str, contents: FolderContents, read: Read) -> str:
    """A page that only introduces the folder, or lists it by a script, is none."""
    stems = [_stem(each.file)[0].encode() for each in contents.entries]
    pages = [each.file for each in contents.skipped if each.cause == reader.INDEX]
    pages += [f"{folder}{ending}" for ending in names.ENDINGS if folder]
    texts = {page: (read(page) or b"").replace(b"%20", b" ") for page in pages[:MOST_FOLDERS]}
    counts = {page: sum(each in text for each in stems) for page, text in texts.items()}
    best = max(counts, key=lambda each: counts[each], default="")
    return best if counts.get(best, 0) * 2 > len(stems) else ""
