"""Writes votes, dissent, concerns and a meeting's minutes in Markdown."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from branchwise.formats.markdown import (
    bullets,
    contained,
    is_block,
    joined,
    labelled,
    run_on,
    section,
    table,
    text,
)
from decisions.domain.ballots import CastVote, Tally, deciding
from decisions.domain.decision_rules import Concern
from decisions.domain.meetings import Minutes, Reasons
from decisions.domain.reasons import sentence
from decisions.domain.results import RoundResult


def rounds(tallies: Sequence[Tally], choice: int | None) -> Iterator[str]:
    """From tallies that come oldest first."""
    counted = deciding(tallies[::-1], choice)
    # Nobody dissented from an option that they could not vote for.
    if counted and choice and counted.has(choice):
        result = RoundResult(counted)
        said = (voice(cast, result.said(cast)) for cast in counted.dissent(choice))
        yield labelled(f"Dissent, in round {counted.round}:", bullets(said))
    yield from counts(tallies)


def counts(tallies: Sequence[Tally]) -> Iterator[str]:
    return (_round(RoundResult(each)) for each in tallies if each.casts)


def concerns(raised: Iterable[Concern], names: Mapping[int, str]) -> Iterator[str]:
    for each in raised:
        named = [names[each.option] if each.option else "", each.passage]
        about = ", on ".join(f"“{text(one)}”" for one in named if one) or "the decision"
        opening = f"{text(each.by)} raised a concern about {about}:"
        answer = [f"{text(each.overruled_by)} overruled it:", _said(each.because)]
        yield run_on([opening, _said(each.text), *(answer if each.because else ["It is open."])])


def _round(result: RoundResult) -> str:
    tally = result.tally
    traits = (
        ["Blind"] * tally.is_blind
        + ["Anonymous"] * tally.is_anonymous
        + ["Still open"] * tally.is_open
    )
    turnout = f"{tally.turnout} of {tally.electorate} voted"
    if tally.abstentions:
        turnout += f", of whom {tally.abstentions} abstained"
    rows = [[text(line.label), f"{line.figure}. {line.note}".strip(". ")] for line in result.lines]
    return section(
        text(result.title),
        text(f"{result.sentence} {'. '.join([*traits, turnout])}. {result.terms}"),
        table(["Answer", "Result"], rows) if rows else "",
        bullets(voice(cast, said) for cast, said in result.voices),
        level=3,
    )


def voice(cast: CastVote, said: str) -> str:
    return run_on([text(f"{cast.who} {said}."), contained(cast.comment, level=4)])


def _said(written: str) -> str:
    written = contained(written, level=4)
    return written if is_block(written) else sentence(written)


def write(minutes: Minutes, title: str) -> str:
    said = minutes.conclusion
    facts = [
        f"Date: {minutes.held_on}",
        f"{'Written review, led by' if minutes.reviewers else 'Chair'}: {text(minutes.chair)}",
        *_people(minutes),
    ]
    blocks = [
        f"# Minutes of review {minutes.number}: {text(title)}",
        bullets(facts),
        section("Outcome", text(minutes.sentence), *reasons(said.reasons)),
        section("Actions", _tasks(minutes)),
        section("Vote", *rounds(minutes.tallies, said.choice)),
        section("Concerns", bullets(concerns(minutes.concerns, minutes.names))),
    ]
    return joined(blocks) + "\n"


def summary(minutes: Minutes, choice: int | None) -> Iterator[str]:
    """What the ADR says of a meeting."""
    held = "a written review led" if minutes.reviewers else "chaired"
    opening = f"{minutes.held_on}, {held} by {text(minutes.chair)}"
    yield ". ".join([opening, *_people(minutes), text(minutes.sentence)])
    if minutes.conclusion.choice is None:
        yield from reasons(minutes.conclusion.reasons)
    elif minutes.tasks and minutes.conclusion.choice != choice:
        yield "These actions were agreed for that option, which this ADR does not choose."
    yield _tasks(minutes)


def reasons(given: Reasons) -> Iterator[str]:
    yield contained(given.rationale)
    yield factors(given)
    yield given.trade_offs and run_on(["Trade-offs accepted:", contained(given.trade_offs)])


def factors(given: Reasons) -> str:
    names = [each.label[0].lower() + each.label[1:] for each in given.factors]
    return f"We also weighed {', and '.join(names)}." if names else ""


def _people(minutes: Minutes) -> list[str]:
    asked, came = (", ".join(map(text, each)) for each in (minutes.reviewers, minutes.attendees))
    return [f"Asked: {asked}", f"Took part: {came}"] if asked else [f"Present: {came}"]


def _tasks(minutes: Minutes) -> str:
    rows = [[text(each.text), text(each.owner), str(each.due_on)] for each in minutes.tasks]
    return table(["Action", "Owner", "By"], rows) if rows else ""
