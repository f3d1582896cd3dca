"""What the closure can offer with no model: the survivors as options, and facts for the team."""

from collections.abc import Collection

from research.method import standing, trust
from research.method.entries import Bearing, Kind, Offer, Offering
from research.method.notebook import Notebook


def add(notebook: Notebook, offer: Offer) -> None:
    """Once: a second closure must not ask again what the first one asked."""

    def key(each: Offer) -> tuple[object, ...]:
        return each.kind, each.text.casefold()

    if offer.text and key(offer) not in map(key, notebook.offers):
        notebook.write(notebook.offers, offer)


def options(notebook: Notebook, taken: Collection[str]) -> None:
    for each in notebook.of(Kind.CONFIGURATION):
        if standing.survives(notebook, each) and each.text.casefold() not in taken:
            detail = f"{', '.join(each.parts)}. {each.note}".strip()
            add(notebook, Offer(Offering.OPTION, each.text, detail, by=each.by))


def facts(notebook: Notebook) -> None:
    for claim in notebook.of(Kind.HYPOTHESIS):
        if standing.status(notebook, claim) == standing.Status.CONFIRMED:
            first = standing.findings(notebook, claim, Bearing.SUPPORTS)[0]
            add(notebook, Offer(Offering.FACT, claim.text, finding=first.id, by=claim.by))
    for each in standing.conclusions(notebook):
        add(notebook, Offer(Offering.FACT, each.text, finding=each.finding, by=each.by))
    for said in trust.given(notebook):
        text = f"{said.text} {said.answer}".strip()
        add(notebook, Offer(Offering.FACT, text, by=said.answered_by))
