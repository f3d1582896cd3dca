"""What speaks for and against an option, in words. A score or a total is never a reason."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from branchwise.formats import markdown
from decisions.domain import facts
from decisions.domain.blind_votes import WHY_PARKED
from decisions.domain.cells import Cell
from decisions.domain.graph import ESTIMATORS, Direction, Node, Origin
from decisions.domain.must_haves import MustHaveResult
from decisions.domain.option_details import TOO_WEAK, FactAnswer, Profile, Reason
from decisions.domain.ranking import GOOD_FROM, RankedOption

# A score's reason speaks against an option up to here.
POOR_UP_TO = 5
MOST_IN_WHY_NOT = 3
# The example stands for a team that wrote it.
PEOPLE = (Origin.PERSON, Origin.EXAMPLE)
MARKS: dict[str, str] = {
    Origin.MODEL: "the model’s view",
    Origin.CATALOGUE: "from the catalogue",
    Origin.IMPORT: "imported",
}
SENTENCE_ENDS = tuple(".!?…。！？؟")


@dataclass(frozen=True)
class DrawnReason(Reason):
    """From a must-have, a cell or the details. Unlike a written one, it is plain text."""

    # The criterion that a score's reason was given for.
    about: str = ""

    @property
    def in_full(self) -> str:
        return sentence(f"{self.about}: {self.text}" if self.about else self.text)


def reasons_for(option: RankedOption) -> list[Reason]:
    """Best first, and people's before the model's."""
    good = [cell for cell in option.cells if (_worth(cell) or 0) >= GOOD_FROM]
    good.sort(key=lambda cell: -cell.share * (_worth(cell) or 0))
    return _in_order([*_written(option, True), *_of_cells(good, True), *_of_details(option, True)])


def reasons_against(option: RankedOption) -> list[Reason]:
    """Failed must-haves, then people's reasons and facts, then the model's."""
    return [*_failures(option), *_in_order(_objections(option, _of_cells(_poor(option), False)))]


def why_not(option: RankedOption, chosen: RankedOption | None) -> Reason:
    """In plain text. It is the model's if any of it is, and has no origin if nobody gave one."""
    grounds = grounds_for_why_not(option, chosen)
    if not grounds:
        return _unexplained(option, chosen)
    by = ", ".join(dict.fromkeys(each.by for each in grounds if each.by))
    origins = [each.origin for each in grounds]
    origin = next((each for each in ESTIMATORS if each in origins), origins[0])
    said = (
        e.in_full if isinstance(e, DrawnReason) else sentence(markdown.plain(e.text))
        for e in grounds
    )
    return DrawnReason(0, False, " ".join(said), by, origin)


def marked_why_not(option: RankedOption, chosen: RankedOption | None) -> str:
    """For where the sentence stands alone, as in the log."""
    said = why_not(option, chosen)
    mark = said.by if said.origin == Origin.AGENT else MARKS.get(said.origin)
    return f"{said.text} ({mark})" if mark else said.text


def grounds_for_why_not(option: RankedOption, chosen: RankedOption | None) -> list[Reason]:
    """The model's reasons serve only where people have given none."""
    if option.node.why_not:
        agent = option.node.why_not_by
        return [Reason(0, False, option.node.why_not, agent, _origin(bool(agent)))]
    failures = _failures(option)
    cells = _contrasts(option, chosen) if chosen else _of_cells(_poor(option), False)
    said = _in_order([*why_parked(option), *_objections(option, cells)])
    if people := [each for each in said if each.origin in PEOPLE]:
        return [*failures, *people][: max(MOST_IN_WHY_NOT, len(failures) + 1)]
    return failures or ([] if _is_built_on(option, chosen) else said[:1])


def why_parked(option: RankedOption) -> Iterator[Reason]:
    note = option.node.parked_reason
    if note and not note.startswith((TOO_WEAK, WHY_PARKED)):
        is_given = option.node.origin in (Origin.EXAMPLE, Origin.IMPORT)
        agent = option.node.parked_by
        origin = option.node.origin if is_given and not agent else _origin(bool(agent))
        yield DrawnReason(0, False, note, agent, origin)


def peoples_first(options: Iterable[RankedOption]) -> list[RankedOption]:
    """A model's guessed totals must not put its options before those that people argued over."""
    return sorted(options, key=lambda each: (not each.node.facts, not _is_peoples(each.node)))


def sentence(words: str) -> str:
    words = words.strip()
    return words if words.rstrip("”\"')*_").endswith(SENTENCE_ENDS) else f"{words}."


def listed(names: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def _origin(is_by_agent: bool) -> Origin:
    return Origin.AGENT if is_by_agent else Origin.PERSON


def _is_peoples(node: Node) -> bool:
    return bool(node.origin != Origin.MODEL or node.reasons or node.why_not)


def _in_order(reasons: Iterable[Reason]) -> list[Reason]:
    distinct: dict[str, Reason] = {}
    for each in sorted(reasons, key=lambda e: (e.origin not in PEOPLE, e.is_from_model)):
        said = sentence(each.text).casefold()
        # A small model's reason may only quote the option's details.
        if not (each.is_from_model and any(f"“{known}”" in said for known in distinct)):
            distinct.setdefault(said, each)
    return list(distinct.values())


def _written(option: RankedOption, is_for: bool) -> list[Reason]:
    return [each for each in option.node.reasons if each.is_for == is_for]


def _objections(option: RankedOption, of_cells: Iterable[Reason]) -> list[Reason]:
    return [*_written(option, False), *of_cells, *_of_details(option, False)]


def _failures(option: RankedOption) -> list[Reason]:
    return [_failure(option, each) for each in option.failures]


def _failure(option: RankedOption, failed: MustHaveResult) -> Reason:
    statement = failed.statement.rstrip(".")
    if failed.awaits_ruling:
        said, because = f"People disagree on whether it meets the must-have “{statement}”.", ""
    elif failed.must_have:
        said, because = f"It fails the must-have “{statement}”.", failed.reason
    else:
        cell = next(c for c in option.cells if statement.startswith(f"{c.criterion.name} scores"))
        said = f"It is under our minimum for {cell.criterion.name}."
        because = " ".join(sentence(each.reason) for each in cell.grounds)
    if because[:1].islower():
        # As typed after “No:”. A capital would misspell a name such as “etcd”.
        said = f"{said.removesuffix('.')}:"
    text = f"{said} {sentence(because)}" if because else said
    return DrawnReason(0, False, text, failed.agent, failed.origin or "")


def _worth(cell: Cell) -> Fraction | None:
    """Its score or, in a decision without scores, that of its fact."""
    if cell.value is not None or cell.fact is None:
        return cell.value
    value = facts.score(cell.fact, cell.criterion)
    return None if value is None else Fraction(value)


def _poor(option: RankedOption) -> list[Cell]:
    known = [(worth, cell) for cell in option.cells if (worth := _worth(cell)) is not None]
    known.sort(key=lambda each: each[1].share * (each[0] - 10))
    return [cell for worth, cell in known if worth <= POOR_UP_TO]


def _of_cells(cells: Iterable[Cell], is_for: bool) -> Iterator[Reason]:
    """Facts come before the reasons that were given for scores."""
    for cell in sorted(cells, key=lambda each: each.fact is None):
        if cell.fact:
            said = f"{cell.criterion.name}: {_running(cell)}"
            yield DrawnReason(0, is_for, said, cell.fact.by, _origin(cell.fact.is_by_agent))
        else:
            yield from _of_scores(cell, is_for)


def _of_scores(cell: Cell, is_for: bool) -> Iterator[Reason]:
    for score in cell.grounds if cell.share else ():
        by = score.by if score.is_signed else ""
        yield DrawnReason(0, is_for, score.reason, by, score.origin, cell.criterion.name)


def _of_details(option: RankedOption, is_for: bool) -> Iterator[Reason]:
    profile = option.node.profile or Profile()
    said = DrawnReason(0, is_for, "", profile.author)
    if profile.is_estimate:
        origin = Origin.CATALOGUE if profile.is_from_catalogue else Origin.MODEL
        said = replace(said, by="", origin=origin)
    for text in profile.strengths if is_for else profile.weaknesses:
        yield replace(said, text=text)


def _contrasts(option: RankedOption, chosen: RankedOption) -> Iterator[Reason]:
    for ours, theirs in sorted(_weaker(option, chosen), key=lambda pair: pair[0].fact is None):
        amounts = [c.fact for c in (ours, theirs) if c.fact and c.fact.amount is not None]
        said = f"{ours.criterion.name}: {_running(ours).rstrip('.')}"
        by = ours.fact.by if ours.fact else ""
        origin = _origin(bool(ours.fact and ours.fact.is_by_agent))
        if len(amounts) == 2:
            yield DrawnReason(0, False, f"{said}, against {facts.split(amounts[1])[0]}", by, origin)
        # What goes with a good score praises the option, even where another scored better.
        elif (_worth(ours) or 0) >= GOOD_FROM:
            continue
        elif ours.fact:
            yield DrawnReason(0, False, said, by, origin)
        else:
            yield from _of_scores(ours, False)


def _running(cell: Cell) -> str:
    """Its fact, as it reads after a colon."""
    said = str(cell.fact)
    if not (cell.fact and cell.fact.answer):
        return said
    answer, rest = cell.fact.answer, said[len(cell.fact.answer) :]
    return f"{answer}, {rest[1:].lstrip()}".rstrip(", ") if rest[:1] == ":" else f"{answer}{rest}"


def _weaker(option: RankedOption, other: RankedOption) -> list[tuple[Cell, Cell]]:
    """Where it is behind the other, with what matters most first."""
    gaps = [(_gap(*pair), pair) for pair in zip(option.cells, other.cells, strict=True)]
    gaps.sort(key=lambda each: -each[0] * each[1][0].share)
    return [pair for gap, pair in gaps if gap > 0]


def _gap(ours: Cell, theirs: Cell) -> Fraction:
    """Where both have a fact, those decide, whatever the scores say."""
    one, other, criterion = ours.fact, theirs.fact, ours.criterion
    if one and other and one.answer and other.answer:
        return Fraction(facts.ANSWER_SCORES[other.answer] - facts.ANSWER_SCORES[one.answer])
    measured = (each for each in (one, other) if each and facts.is_in_unit(each, criterion))
    amounts = [Fraction(each.amount) for each in measured if each.amount is not None]
    if criterion.direction and len(amounts) == 2:
        sign = 1 if criterion.direction == Direction.LOWER else -1
        return 10 * sign * (amounts[0] - amounts[1]) / (max(map(abs, amounts)) or 1)
    low, high = _worth(ours), _worth(theirs)
    if low is None or (high is None and not (one and one.answer == FactAnswer.NO)):
        return Fraction()
    return (POOR_UP_TO if high is None else high) - low


def _is_built_on(option: RankedOption, chosen: RankedOption | None) -> bool:
    return chosen is not None and option.node.number in chosen.node.parents


def _unexplained(option: RankedOption, chosen: RankedOption | None) -> Reason:
    weaker = [ours for ours, _ in _weaker(option, chosen) if ours.share][:2] if chosen else []
    if _is_built_on(option, chosen):
        return DrawnReason(0, False, "The chosen option builds on it.", origin="")
    if not weaker:
        said = "It was set aside, and nobody" if option.is_parked else "Nobody"
        return DrawnReason(0, False, f"{said} wrote down why not.", origin="")
    names = listed([cell.criterion.name for cell in weaker])
    if any(cell.origin == Origin.MODEL for cell in weaker):
        return DrawnReason(0, False, f"It seems weaker on {names}.", origin=Origin.MODEL)
    if agents := [cell.counted[0].by for cell in weaker if cell.origin == Origin.AGENT]:
        return DrawnReason(0, False, f"It seems weaker on {names}.", agents[0], Origin.AGENT)
    return DrawnReason(0, False, f"It was judged weaker on {names}; nobody said why.", origin="")
