"""What speaks for and against an option, in words. A score or a total is never a reason."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from decisions.domain.graph import Origin
from decisions.domain.option_details import TOO_WEAK, Profile, Reason
from decisions.domain.ranking import GOOD_FROM, Cell, MustHaveResult, RankedOption

# A score's reason speaks against an option up to here.
POOR_UP_TO = 5
MOST_IN_WHY_NOT = 3
SENTENCE_ENDS = tuple(".!?…。！？؟")


def reasons_for(option: RankedOption) -> list[Reason]:
    """Best first, and people's before the model's."""
    good = [cell for cell in option.cells if cell.value is not None and cell.value >= GOOD_FROM]
    good.sort(key=lambda cell: -(cell.points or 0))
    return _in_order([*_written(option, True), *_of_cells(good, True), *_of_details(option, True)])


def reasons_against(option: RankedOption) -> list[Reason]:
    """Failed must-haves, then people's reasons, then the model's."""
    poor = [cell for cell in option.cells if cell.value is not None and cell.value <= POOR_UP_TO]
    poor.sort(key=lambda cell: cell.share * ((cell.value or 0) - 10))
    said = [*_written(option, False), *_of_cells(poor, False), *_of_details(option, False)]
    return [*_failures(option), *_in_order(said)]


def why_not(option: RankedOption, chosen: RankedOption | None) -> Reason:
    """It is the model's if any of it is. Where nobody has given a reason, it says so."""
    grounds = grounds_for_why_not(option, chosen)
    if not grounds:
        return Reason(0, False, _unexplained(option), origin="")
    by = ", ".join(dict.fromkeys(each.by for each in grounds if each.by))
    origin = Origin.MODEL if any(e.is_from_model for e in grounds) else grounds[0].origin
    return Reason(0, False, " ".join(sentence(each.text) for each in grounds), by, origin)


def grounds_for_why_not(option: RankedOption, chosen: RankedOption | None) -> list[Reason]:
    """The model's reasons serve only where people have given none."""
    if option.node.why_not:
        return [Reason(0, False, option.node.why_not)]
    failures = _failures(option)
    weaker = _of_cells(_weaker(option, chosen), False) if chosen else ()
    said = _in_order([*_parking(option), *_written(option, False), *weaker])
    said = _in_order([*said, *(() if chosen else reasons_against(option)[len(failures) :])])
    said = _in_order([*said, *_of_details(option, False)])
    if people := [each for each in said if each.origin == Origin.PERSON]:
        return [*failures, *people][: max(MOST_IN_WHY_NOT, len(failures))]
    return failures or said[:1]


def sentence(words: str) -> str:
    words = words.strip()
    return words if words.rstrip("”\"')*_").endswith(SENTENCE_ENDS) else f"{words}."


def listed(names: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def _in_order(reasons: Iterable[Reason]) -> list[Reason]:
    distinct: dict[str, Reason] = {}
    for each in sorted(reasons, key=lambda e: (e.origin != Origin.PERSON, e.is_from_model)):
        distinct.setdefault(sentence(each.text).casefold(), each)
    return list(distinct.values())


def _written(option: RankedOption, is_for: bool) -> list[Reason]:
    return [each for each in option.node.reasons if each.is_for == is_for]


def _failures(option: RankedOption) -> list[Reason]:
    return [_failure(option, each) for each in option.failures]


def _failure(option: RankedOption, failed: MustHaveResult) -> Reason:
    statement = failed.statement.rstrip(".")
    if failed.awaits_ruling:
        return Reason(0, False, f"People disagree on whether it meets the must-have “{statement}”.")
    if failed.must_have:
        said, because = f"It fails the must-have “{statement}”.", failed.reason
    else:
        cell = next(c for c in option.cells if statement.startswith(f"{c.criterion.name} scores"))
        said = f"It is under our minimum for {cell.criterion.name}."
        because = " ".join(sentence(each.reason) for each in cell.grounds)
    text = f"{said} {sentence(because)}" if because else said
    return Reason(0, False, text, origin=failed.origin or "")


def _parking(option: RankedOption) -> Iterator[Reason]:
    note = option.node.parked_reason
    if note and not note.startswith(TOO_WEAK):
        is_given = option.node.origin in (Origin.EXAMPLE, Origin.IMPORT)
        yield Reason(0, False, note, origin=option.node.origin if is_given else Origin.PERSON)


def _of_cells(cells: Iterable[Cell], is_for: bool) -> Iterator[Reason]:
    for cell in cells:
        for score in cell.grounds if cell.share else ():
            by = score.by if score.origin == Origin.PERSON else ""
            yield Reason(0, is_for, score.reason, by, score.origin)


def _of_details(option: RankedOption, is_for: bool) -> Iterator[Reason]:
    profile = option.node.profile or Profile()
    said = Reason(0, is_for, "", profile.author)
    if profile.is_estimate:
        origin = Origin.CATALOGUE if profile.is_from_catalogue else Origin.MODEL
        said = replace(said, by="", origin=origin)
    for text in profile.strengths if is_for else profile.weaknesses:
        yield replace(said, text=text)


def _weaker(option: RankedOption, other: RankedOption) -> list[Cell]:
    """Its cells that are behind the other's, those that matter most first."""
    gaps = [
        (ours.share * (theirs.value - ours.value), ours)
        for ours, theirs in zip(option.cells, other.cells, strict=True)
        if ours.value is not None and theirs.value is not None
    ]
    return [cell for gap, cell in sorted(gaps, key=lambda each: -each[0]) if gap > 0]


def _unexplained(option: RankedOption) -> str:
    if option.is_parked:
        return "It was set aside, and nobody gave a reason."
    return "Nobody gave a reason."
