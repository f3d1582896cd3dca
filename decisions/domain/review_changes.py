"""What a reviewer has read, and how it has changed since. It holds no score, total or vote."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from branchwise.formats.diffs import Difference
from decisions.domain.formatting import percent
from decisions.domain.graph import CheckResult
from decisions.domain.ranking import RankedOption, Ranking
from decisions.domain.snapshot import SectionText

# A subject and its text, under a key that outlasts a new name. A slash follows an option's number.
Statements = Mapping[str, Sequence[str]]

RESULTS = {CheckResult.PASS: "Met", CheckResult.FAIL: "Not met", CheckResult.UNKNOWN: ""}
PASSAGE = "passage"


def statements(
    ranking: Ranking, options: Iterable[int], passages: Iterable[tuple[int, SectionText]]
) -> Statements:
    graph, brief = ranking.graph, ranking.graph.brief
    said = {
        "question": ("The question", brief.question),
        "context": ("Context", brief.context),
        "current": ("In use today", brief.current),
        "requirements": ("Requirements", "\n".join(brief.requirements)),
        "must-haves": ("Must-haves", "\n".join(each.statement for each in graph.must_haves)),
        "weights": ("What counts", "\n".join(f"{c.name}: {percent(s)}" for c, s in ranking.shares)),
    }
    for number in sorted(options):
        for key, about, text in _statements(ranking.by_number[number]):
            said[f"{number}/{key}"] = (about, text)
    for number, each in passages:
        about = f", for “{graph.nodes[number].name}”" if number else ""
        said[f"{PASSAGE} {number} {each.part}"] = (each.part.label + about, each.text)
    return said


def _statements(option: RankedOption) -> Iterator[tuple[str, str, str]]:
    node, name = option.node, f"“{option.node.name}”"
    lines = [node.name, node.description, "Parked" * option.is_parked]
    yield "", f"The option {name}", "\n".join(filter(None, lines))
    for reason in node.reasons:
        side = "For" if reason.is_for else "Against"
        yield f"reason {reason.id}", f"{side} {name}", reason.text
    for checked in option.must_have_results:
        if checked.must_have:
            about = f"{name} and the must-have “{checked.statement}”"
            yield f"must-have {checked.must_have.id}", about, RESULTS[checked.result]
    for cell in option.cells:
        about = f"{name}, on {cell.criterion.name}"
        if cell.fact:
            yield f"fact {cell.criterion.id}", about, cell.fact.text
        for evidence in cell.evidence:
            yield f"evidence {evidence.id}", f"Evidence for {about}", evidence.text


def between(read: Statements, now: Statements, *, is_blind: bool) -> list[Difference]:
    """The ADR's passages tell which option leads, so a blind vote keeps them back."""
    found = []
    for key, (subject, _) in {**now, **{k: v for k, v in read.items() if k not in now}}.items():
        option, slash, detail = key.partition("/")
        went_with_option = detail and option + slash not in now
        before, after = (each.get(key, ("", ""))[1] for each in (read, now))
        if before != after and not (went_with_option or (is_blind and key.startswith(PASSAGE))):
            found.append(_difference(subject, before, after))
    return found


def with_own_edit(read: Statements, before: Statements, after: Statements) -> Statements:
    """As if the reader had read their own edit. What someone else changed first stays new."""

    def text(said: Statements, key: str) -> str:
        return said.get(key, ("", ""))[1]

    own = {e for e in {*before, *after} if text(read, e) == text(before, e) != text(after, e)}
    kept = {key: each for key, each in read.items() if key not in own}
    return kept | {key: each for key, each in after.items() if key in own}


def _difference(subject: str, before: str, after: str) -> Difference:
    """Only the lines that differ, unless it is their order that does."""
    old, new = before.splitlines(), after.splitlines()
    common = set(old) & set(new)
    gone, added = ("\n".join(line for line in each if line not in common) for each in (old, new))
    return Difference(subject, gone, added) if gone or added else Difference(subject, before, after)
