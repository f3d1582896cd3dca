"""What a study gives back to its decision and its team."""

import pytest

from branchwise.common.errors import Refused
from decisions.approval import proposals
from decisions.domain.search_settings import PRESETS
from decisions.search import actions as search
from research.actions import evidence, notebook, studies
from research.method.entries import EntryKind, OfferKind, Trust
from research.models import Source
from tests.support.approvals import about, proposed
from tests.support.cast import browser_of, room
from tests.support.studies import Researcher


@pytest.fixture
def decision(cast):
    return cast.decision({"Kafka": 5, "SQS": 4})


def accept(researcher, kind):
    offer = next(each for each in researcher.notebook.offers if each.kind == kind)
    researcher.do(evidence.accept, entry_id=offer.id)
    return offer


def test_each_kind_of_change_is_accepted_with_one_click(cast, model, decision):
    researcher = Researcher(cast, decision_id=decision.pk).brief().go_on(runs_through=True)
    researcher.do(
        notebook.mark,
        entry_id=researcher.notebook.topics_of_kind(EntryKind.CONFIGURATION)[0].id,
        verb="keep",
    ).go_on()
    offers = {kind: accept(researcher, kind) for kind in OfferKind}

    graph = room(decision).graph
    assert graph.options[-1].name == "Managed Kafka"
    assert graph.criteria[-1].name == offers[OfferKind.CRITERION].text
    assert "stored on" in graph.must_haves[-1].source
    cell = room(decision).ranking.by_number[1].cells[0]
    assert (cell.value, cell.evidence[0].is_verified) == (offers[OfferKind.SCORE].value, True)
    with pytest.raises(Refused, match="already answered"):
        accept(researcher, OfferKind.SCORE)


def test_checking_a_cell_offers_its_score_and_the_adr_cites_the_quotation(cast, model, decision):
    criterion, ada = decision.criteria.last(), browser_of(cast.admin)
    form = ada.get(f"/decisions/{decision.pk}/studies/?cell=2-{criterion.pk}").text
    assert f"How well does SQS do on {criterion.name.lower()}?" in form

    researcher = Researcher(
        cast, decision_id=decision.pk, option=2, criterion=criterion.pk
    ).to_closure()
    offer = accept(researcher, OfferKind.SCORE)

    (evidence,) = room(decision).ranking.by_number[2].cells[-1].evidence
    assert (offer.option, offer.criterion) == (2, criterion.pk)
    assert (
        f"“{evidence.text}” ({evidence.source}; "
        in ada.get(f"/decisions/{decision.pk}/adr.md").text
    )


def test_an_offer_whose_finding_was_dropped_is_refused(cast, model, decision):
    researcher = Researcher(cast, decision_id=decision.pk).to_closure()
    offer = next(each for each in researcher.notebook.offers if each.kind == OfferKind.SCORE)
    with pytest.raises(Refused, match="was dropped"):
        researcher.do(notebook.mark, entry_id=offer.finding, verb="drop").do(
            evidence.accept, entry_id=offer.id
        )


def test_an_accepted_fact_informs_later_searches_until_it_is_retired(cast, model, decision):
    researcher = (
        Researcher(cast)
        .do(notebook.answer, text="Our budget is tiny", trust=Trust.BUSINESS)
        .to_closure()
    )
    offer = next(each for each in researcher.notebook.offers if "budget" in each.text)
    researcher.do(evidence.accept, entry_id=offer.id)

    def first_prompt(asked):
        run = search.start(actor=cast.admin, decision_id=asked.pk, settings=PRESETS["quick"])
        return run.steps.first().request.prompt

    assert "What the team knows:\n- Our budget is tiny" in first_prompt(decision)
    key = f"fact {cast.team.facts.get().pk}"
    browser_of(cast.member).post(f"/teams/{cast.team.pk}/system/remove/", {"key": key})
    assert "budget" not in first_prompt(cast.decision())


def test_the_teams_own_records_are_read_and_do_not_count_as_external(cast, model):
    proposals.record_unsigned(
        **about(proposed(cast, question="Should Kafka carry our events?"), cast.admin)
    )
    researcher = Researcher(cast, {}).brief().go_on()
    assert researcher.study.sources.get().kind == Source.Kind.RECORD
    assert researcher.notebook.verified and "External source used" in researcher.unmet


def test_the_report_holds_the_study_and_keeps_text_as_text(cast, model):
    awkward = "Kafka <script>alert(1)</script> has a [cost](x) | and can retain events."
    researcher = Researcher(cast, {"A *blog*": f"```\n{awkward}\n```"}).to_closure()
    reader, url = browser_of(cast.viewer), researcher.study.get_absolute_url()

    report = reader.get(f"{url}report.md").text
    for part in (
        "## Recommendation",
        "## Gather: What do we not know?",
        "- [x] External source used",
        "## Sources",
    ):
        assert part in report
    assert r"> Kafka \<script\>alert(1)\</script\> has a \[cost\](x) \|" in report
    for page in (
        url,
        f"{url}sources/?q=kafka",
        f"{url}sources/{researcher.study.sources.get().pk}/",
    ):
        assert (
            "&lt;script&gt;alert" in (html := reader.get(page).text) and "<script>alert" not in html
        )


def test_an_admin_sets_the_limits_and_a_study_keeps_those_that_it_began_with(cast):
    before, url = Researcher(cast), f"/teams/{cast.team.pk}/studies/settings/"
    rigour = {"loops": 2, "turns": 1, "conclusions": 0, "hypotheses": 0, "cross_checks": 3}
    fields = {
        f"{mode}-{name}": value for mode in ("focused", "deep") for name, value in rigour.items()
    }
    fields |= {"default_mode": "deep", "questions": 1, "passes": 1, "web_queries": 0, "sources": 4}

    assert browser_of(cast.member).post(url, fields).status_code == 404
    assert browser_of(cast.admin).post(url, fields).status_code == 204

    after = Researcher(cast).notebook
    assert (after.mode, after.limits.sources, after.rigour.cross_checks) == ("deep", 4, 3)
    assert before.notebook.limits.sources == 15


def test_a_blind_vote_hides_the_scores_that_a_study_offered(cast, model, decision):
    researcher = Researcher(cast, decision_id=decision.pk).to_closure()
    offer, url = accept(researcher, OfferKind.SCORE), researcher.study.get_absolute_url()
    scores = {url: f"Score of {offer.value}", f"{url}report.md": f"{offer.text}: {offer.value}"}
    reader = browser_of(cast.member)

    cast.open_round(decision)
    assert not any(score in reader.get(page).text for page, score in scores.items())
    cast.close_round(decision)
    assert all(score in reader.get(page).text for page, score in scores.items())


def test_the_offers_follow_what_people_do_at_the_closure(cast, model, decision):
    researcher = Researcher(cast, decision_id=decision.pk).to_closure()
    configuration = researcher.notebook.topics_of_kind(EntryKind.CONFIGURATION)[0]
    conclusion = researcher.notebook.conclusions[0]
    stale = next(each for each in researcher.notebook.offers if each.text == conclusion.text)

    researcher.do(notebook.mark, entry_id=configuration.id, verb="eliminate")
    researcher.do(notebook.mark, entry_id=conclusion.id, verb="drop")
    researcher.do(notebook.answer, text="Our budget is tiny", trust=Trust.BUSINESS)

    offered = {offer.text for offer, _ in researcher.presenter.offers}
    assert "Our budget is tiny" in offered
    assert not offered & {configuration.text, conclusion.text}
    with pytest.raises(Refused, match="no longer holds"):
        researcher.do(evidence.accept, entry_id=stale.id)


def test_a_malformed_search_address_is_refused(cast):
    fields = {"provider": "searxng", "url": "http://[search"}
    reply = browser_of(cast.admin).post(f"/teams/{cast.team.pk}/studies/settings/web/", fields)
    assert reply.status_code == 422 and "not a web address" in reply.text


def test_an_offered_criterion_is_as_light_as_the_lightest(cast, model, decision):
    decision.criteria.update(weight="0.2")
    researcher = Researcher(cast, decision_id=decision.pk).to_closure()
    accept(researcher, OfferKind.CRITERION)
    assert {str(each.weight) for each in room(decision).graph.criteria} == {"0.2000"}


def test_a_score_is_not_accepted_onto_a_removed_criterion(cast, model, decision):
    researcher = Researcher(cast, decision_id=decision.pk).to_closure()
    decision.criteria.update(is_retired=True)
    with pytest.raises(Refused, match="was removed"):
        accept(researcher, OfferKind.SCORE)


def test_a_removed_source_is_neither_quoted_nor_sent_to_the_model_again(cast, model):
    researcher = Researcher(cast).brief().go_on()
    cited = researcher.notebook.verified[0]
    researcher.do(studies.remove_source, source_id=cited.citation.source_id)
    model.requests.clear()
    researcher.go_on(runs_through=True).go_on()
    assert model.prompts and not any(cited.quotation in each for each in model.prompts)
    assert cited.citation.title not in {
        each.citation.title for each in researcher.notebook.verified
    }
    assert browser_of(cast.viewer).get(researcher.study.get_absolute_url()).status_code == 200
