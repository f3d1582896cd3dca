"""Inputs past each limit. Run as a program, it reads them under a cap and prints each refusal."""

import io
import json
import resource
import sys
import zipfile

import django

MEMORY = 700_000_000
# For all of them together. Without its limit, each would take minutes or gigabytes.
PROCESSOR_SECONDS = 60


def doubling(line):
    return "a0: &a0 {x: y}\n" + "".join(line.format(n + 1, n) for n in range(35))


ALIASES = doubling("a{0}: &a{0} [*a{1}, *a{1}]\n")
MERGES = doubling("a{0}: &a{0} {{<<: [*a{1}, *a{1}]}}\n")
# Each short row is filled out to the header's width.
WIDE_TABLES = "# 1. A\n\n" + ("|a" * 250 + "\n" + "|-" * 250 + "\n" + "a\n" * 250 + "\n") * 1000


def zipped(names, content):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name in names:
            archive.writestr(name, content)
    return packed.getvalue()


def cases():
    """Each with the words that its refusal must hold."""
    from branchwise.catalogue import files as topics
    from branchwise.formats import documents, front_matter, spreadsheets
    from branchwise.formats.adrs import files
    from branchwise.formats.adrs import reader as adr_reader
    from decisions.exchange.trees import reader
    from decisions.web.presenters import adr
    from heuristics import conditions
    from heuristics.files import reader as heuristics
    from research.sources import extractor

    def tree(text):
        return reader.read(documents.parse(text.encode(), name="", largest=documents.LARGEST_TREE))

    def heuristic(text):
        return heuristics.read(text.encode(), name="a.yaml")[0].problem

    def adrs(name, content):
        return adr_reader.read(files.from_uploads([(name, content)])).skipped[0].cause

    for name, read in {"tree": tree, "topic": topics.read, "heuristic": heuristic}.items():
        yield f"{name}, aliases", "aliases repeat too much", read, ALIASES
        yield f"{name}, merge keys", "aliases repeat too much", read, MERGES
        yield f"{name}, nested YAML", "nested too deeply", read, "a: " + "[" * 1_000_000
        yield f"{name}, nested JSON", "nested too deeply", read, '{"a":' * 100_000
    yield "tree, size", "over 30 MB", tree, " " * 30_000_001
    yield "tree, JSON values", "over 1,000,000 keys", tree, "[" + "[]," * 9_000_000 + "1]"
    yield "tree, YAML values", "over 1,000,000 keys", tree, "- a\n" * 7_000_000
    yield "tree, text", "over 100,000 characters", tree, json.dumps({"a": "b" * 100_001})
    yield "tree, long key", "it is missing", tree, json.dumps({"k" * 99_000: [1] * 100_000})
    yield "heuristic, size", "over 2 MB", heuristic, "#" * 2_000_001
    yield "condition, length", "over 1,000 characters", conditions.parse, "a AND " * 1_000_000
    yield "condition, nesting", "nested too deeply", conditions.parse, "!" * 999 + "a"
    merged = front_matter.Setting("tags", "tags: {" + ", ".join(MERGES.splitlines()) + "}")
    yield "front matter, merge keys", "a0: &a0", lambda each: each.values()[0], merged
    yield "ADR, tables", "100,000 paragraphs", lambda text: adrs("a.md", text.encode()), WIDE_TABLES
    many = b"PK\x03\x04" + b"PK\x01\x02".ljust(47, b"a") * 1_000_000
    yield "zip, files", "over 100,000 files", lambda content: adrs("a.zip", content), many
    bomb = zipped([f"{n}.md" for n in range(101)], b" " * 2_000_000)
    yield "zip, size", "over 200 MB", lambda content: adrs("a.zip", content), bomb
    yield "xlsx, size", "unpacks to over 20 MB", spreadsheets.read, zipped("a", b" " * 21_000_000)
    yield "CSV, cells", "over 200,000 cells", spreadsheets.read, b"a," * 9999 + b"\nb" * 900_000
    yield (
        "source, tables",
        "100,000 paragraphs",
        extractor.extract,
        "a.md",
        WIDE_TABLES[:99_000].encode(),
    )
    yield "page, brackets", "shown as written", adr.html, "![" * 1_000_000
    yield (
        "page, links",
        "shown as written",
        adr.html,
        f"[a]: {'b' * 99_000}\n\n" + "[a] " * 9000,
    )
    yield "page, tables", "shown as written", adr.html, WIDE_TABLES


def main():
    from branchwise.formats.documents import BadDocument
    from heuristics.conditions import BadCondition
    from research.sources.documents import Unreadable

    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY, MEMORY))
    resource.setrlimit(resource.RLIMIT_CPU, (PROCESSOR_SECONDS, PROCESSOR_SECONDS))
    for name, wanted, read, *given in cases():
        print(name, file=sys.stderr)
        try:
            said = read(*given)
        except (BadDocument, BadCondition, Unreadable) as refusal:
            said = refusal
        print(json.dumps([name, wanted, str(said)[:200]]))


if __name__ == "__main__":
    django.setup()
    main()
