"""Rounds of voting, dissent and concerns in Markdown, for the minutes and the ADR."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from decisions.discussion.concern import Concern
from decisions.review.ballot import Cast
from decisions.review.results import Result
from decisions.review.tally import Tally, deciding
from formats.markdown import bullets, labelled, section, table, text


def rounds(tallies: Sequence[Tally], choice: int | None) -> Iterator[str]:
    """From tallies that come oldest first."""
    counted = deciding(tallies[::-1], choice)
    # Nobody dissented from an option that they could not vote for.
    if counted and choice and counted.has(choice):
        result = Result(counted)
        said = (_voice(cast, result.said(cast)) for cast in counted.dissent(choice))
        yield labelled(f"Dissent, in round {counted.round}:", bullets(said))
    yield from (_round(Result(each)) for each in tallies if each.casts)


def concerns(raised: Iterable[Concern], names: Mapping[int, str]) -> Iterator[str]:
    for each in raised:
        state = f"overruled by {each.overruled_by}: {each.because}" if each.because else "open"
        yield f"{text(each.by)}, on “{text(names[each.option])}”: {text(each.text)} ({text(state)})"


def _round(result: Result) -> str:
    tally = result.tally
    traits = (
        ["Blind"] * tally.is_blind
        + ["Anonymous"] * tally.is_anonymous
        + ["Still open"] * tally.is_open
    )
    turnout = f"{tally.turnout} of {tally.electorate} voted"
    if abstained := sum(cast.answer.abstains for cast in tally.casts):
        turnout += f", of whom {abstained} abstained"
    rows = [[text(line.label), f"{line.figure}. {line.note}".strip(". ")] for line in result.lines]
    return section(
        text(result.title),
        text(f"{result.sentence} {'. '.join([*traits, turnout])}. {result.terms}"),
        table(["Answer", "Result"], rows) if rows else "",
        bullets(_voice(cast, said) for cast, said in result.voices),
        level=3,
    )


def _voice(cast: Cast, said: str) -> str:
    return text(f"{cast.who} {said}. {cast.comment}")
