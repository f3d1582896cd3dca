"""Where a record's links and pictures lead, in the log and in an export."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Callable, Mapping
from urllib.parse import quote

from branchwise.formats.adrs import links, names, writer
from decisions.log.matcher import name_of
from decisions.log.versions import RecordVersion
from decisions.models import Original, Record

TREE = "tree.svg"
EXPORTED_RECORD = re.compile(r"(\d{4,9})-[^/]*\.md")
EXPORTED_PICTURE = re.compile(r"assets/\d+/([^/]+)")
LONGEST_NAME = 60


def is_page(path: str) -> bool:
    """It may be a record's file, its folder, or the page that a site makes of it."""
    ending = posixpath.splitext(path.rstrip("/"))[1].lower()
    return ending in (*names.ENDINGS, ".html", "")


def leads_out(path: str) -> bool:
    """To something else of the repository, which an export is meant to be put into."""
    is_numbered = name_of(path)[:1].isdigit() or names.parse_file_name(path).number is not None
    is_record = is_page(path) and is_numbered
    return posixpath.normpath(path).startswith(("../", "/")) and not is_record


def in_folder(origin: str, path: str, files: Mapping[str, int]) -> int | None:
    """`files` has an id for the `page_key` of each file."""
    return files.get(page_key(links.beside(origin, path))) if is_page(path) else None


def page_key(file: str) -> str:
    """The same for 5/index.adoc, 5/index.html and 5/."""
    stem = posixpath.splitext(file)[0]
    folder, name = posixpath.split(stem)
    return folder if name.lower() in ("index", "readme") else stem


def picture_names(pictures: Mapping[str, str], *, has_tree: bool) -> dict[str, str]:
    """By path, the name of each picture in its record's folder of an export."""
    names, digests = {}, {TREE: ""} if has_tree else {}
    for path, digest in sorted(pictures.items()):
        stem, ending = posixpath.splitext(posixpath.basename(path))
        stem = re.sub(r"[^\w.-]+", "-", stem)[:LONGEST_NAME].lstrip(".") or "picture"
        is_free = digests.setdefault(f"{stem}{ending}".casefold(), digest) == digest
        names[path] = f"{stem}{ending}" if is_free else f"{stem}-{digest[:8]}{ending}"
    return names


class Linker:
    """For a team's whole log."""

    def __init__(self, team_id: int) -> None:
        records = Record.objects.filter(team_id=team_id).exclude(number=None)
        rows = list(records.values_list("id", "number", "title"))
        self._numbers: dict[int | None, int] = {pk: number or 0 for pk, number, _ in rows}
        self._stems = {pk: writer.stem(number, title) for pk, number, title in rows}
        self._by_stem = {stem: pk for pk, stem in self._stems.items()}
        self._origins: dict[int, tuple[int, str]] = {}
        self._by_name = defaultdict(list)
        originals = Original.objects.filter(record__team_id=team_id)
        for pk, path, record_id in originals.values_list("id", "path", "record"):
            self._origins.setdefault(record_id, (pk, path))
            self._by_name[name_of(path)].append((pk, path, record_id))

    def exported(self, record: Record, exists: Callable[[str], bool]) -> str:
        """Its text for an export. A link to a file that will not be there becomes text."""
        names = picture_names(record.pictures, has_tree=bool(record.proposal_id))

        def address(target: links.LinkTarget) -> str | None:
            if target.path in names:
                return f"assets/{record.number:04}/{names[target.path]}"
            if linked := self._linked(record.pk, record.links, target.path):
                return f"{self._stems[linked]}.md"
            return "" if target.is_inline or exists(target.path) else None

        return links.rewritten(record.body, address)

    def own_paths(self, record: Record, version: RecordVersion) -> Callable[[str], str]:
        """Gives the path that `version` has for one in an export of it."""
        names = picture_names(version.pictures, has_tree=bool(record.proposal_id))
        goals: dict[str, str | int] = {}
        for path in (each.path for each in links.find(version.body)):
            linked = self._linked(record.pk, version.links, path)
            goals[path] = names.get(path) or self._numbers.get(linked, path)
        paths = {goal: path for path, goal in goals.items()}

        def own(path: str) -> str:
            goal = goals.get(path, path)
            if path not in goals and (found := EXPORTED_RECORD.fullmatch(path)):
                goal = int(found[1])
            elif path not in goals and (found := EXPORTED_PICTURE.fullmatch(path)):
                goal = found[1]
            return paths.get(goal, path)

        return own

    def _linked(self, record_id: int, known: Mapping[str, int], path: str) -> int | None:
        """A file that came in another import is found by its name, if that can only mean one."""
        if known.get(path) in self._stems:
            return known[path]
        if not is_page(path) or path.startswith("data:"):
            return None
        own_id, origin = self._origins.get(record_id, (0, ""))
        file = links.beside(origin, path)
        namesakes = self._by_name.get(name_of(file), [])
        if beside := [each for each in namesakes if page_key(each[1]) == page_key(file)]:
            return int(min(beside, key=lambda each: abs(each[0] - own_id))[2])
        found = {each[2] for each in namesakes}
        return found.pop() if len(found) == 1 else self._by_stem.get(name_of(file))


def with_paths(body: str, own: Callable[[str], str]) -> str:
    return links.rewritten(body, lambda e: "" if own(e.path) == e.path else quote(own(e.path)))


def comparable(body: str, own: Callable[[str], str]) -> str:
    """With one spelling for each address."""
    return links.rewritten(body, lambda each: "" if each.is_inline else quote(own(each.path)))
