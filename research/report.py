"""Writes a study as one Markdown report."""

from collections.abc import Iterable, Iterator

from branchwise.formats.markdown import bullets, joined, labelled, section, table, text
from branchwise.runs.models import Run
from research.method.entries import Finding, StudyTopic
from research.method.notebook import LABELS
from research.models import Source, Study
from research.presenters import PresentedEntry, PresentedStage, StudyPresenter
from research.work import driver


def write(study: Study) -> str:
    notebook, presenter = study.notebook, StudyPresenter.from_study(study)
    facts = [
        f"Mode: {notebook.mode}",
        f"Stands at: {notebook.place}",
        f"Started by: {text(study.owner.name)}",
    ]
    if (run := driver.open_run(study)) and run.status == Run.Status.FAILED:
        facts.append(f"A step failed: {text(run.reason)}")
    if study.decision:
        facts.append(f"For the decision: {text(str(study.decision))}")
    advice = presenter.recommendation
    dimensions = (text(each.statement) for each in presenter.dimensions)
    blocks = [
        f"# Study: {text(study.question)}",
        bullets(facts),
        section(
            "Recommendation",
            f"**{advice.advice.capitalize()}**",
            bullets(map(text, advice.reasons)),
        )
        * presenter.is_summed_up,
        section("Briefing", text(notebook.scope), _items("Plan", presenter.gaps)),
        section("Hypotheses", _items("Hypothesis", presenter.hypotheses)),
        section("What people said", bullets(_answers(presenter))),
        section("Open questions", bullets(text(each.text) for each in presenter.asked)),
        *map(_chapter, presenter.chapters),
        section("Dimensions", bullets(dimensions)),
        section("Configurations", _items("Configuration", presenter.configurations)),
        section("Changes and facts offered", bullets(_offers(presenter))),
        section("Sources", bullets(map(_source, study.sources.all()))),
        "Where no person is named, a language model wrote it. Branchwise found each verified "
        "quotation in its source.",
    ]
    return joined(blocks) + "\n"


def _items(heading: str, items: Iterable[PresentedEntry]) -> str:
    rows = [
        [text(e.topic.statement) + _by(e.topic.by), f"{e.state.capitalize()}. {e.detail}".strip()]
        for e in items
    ]
    return table([heading, "State"], rows) if rows else ""


def _answers(presenter: StudyPresenter) -> Iterator[str]:
    for each in presenter.answered:
        yield text(f"{each.text} {each.answered_by}: {each.answer} ({LABELS[each.trust]})")


def _chapter(chapter: PresentedStage) -> str:
    checks = (
        f"[{'x' if e.is_met else ' '}] {e.name}: {text(e.detail)}" for e in chapter.verdict.checks
    )
    return section(
        f"{chapter.title}: {chapter.question}",
        labelled("Complete:" if chapter.verdict.is_complete else "Not complete:", bullets(checks)),
        labelled(
            "Conclusions:",
            bullets(
                f"{text(e.text)} (finding {e.finding}){_by(e.by)}" for e in chapter.conclusions
            ),
        ),
        *(_finding(*each) for each in chapter.findings),
    )


def _finding(finding: Finding, topic: StudyTopic | None) -> str:
    cited = finding.citation
    state = "" if finding.is_verified else " Unverified: these words are not in the source."
    about = f" It {finding.bearing} “{text(topic.text)}”." if topic else ""
    said = f"**Finding {finding.id}.** {text(finding.claim)}"
    return joined(
        [
            f"{said.strip()}{_by(finding.by)}{about}{state}",
            f"> {text(finding.quotation)}\n>\n> — {text(cited.title)}, {text(cited.where)}",
        ]
    )


def _offers(presenter: StudyPresenter) -> Iterator[str]:
    for offer, _ in presenter.offers:
        score = f": {offer.value}" if offer.kind == offer.kind.SCORE else ""
        state = f"accepted by {offer.accepted_by}" if offer.accepted_by else "not answered"
        yield text(f"{offer.kind.capitalize()}: {offer.text}{score} ({state}). {offer.detail}")


def _source(source: Source) -> str:
    about = filter(
        None, [source.get_kind_display().lower(), source.url, f"stored on {source.stored_on}"]
    )
    return text(f"{source.title} ({', '.join(about)}) {source.warning}".strip())


def _by(name: str) -> str:
    return f" ({text(name)})" if name else ""
