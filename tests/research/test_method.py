from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as some

from research.method import limits, quotations, status, sufficiency
from research.method import notebook as method_notebook
from research.method.entries import (
    Bearing,
    Citation,
    EntryKind,
    Finding,
    Question,
    StudyTopic,
    Trust,
)
from research.method.limits import Limits, Mode
from research.method.notebook import Notebook, Place, StageVisit
from research.sources.documents import TextPassage

TEXT = "It is fast. We don’t think that Kafka loses any data, unless acks is 0. It scales."


@pytest.mark.parametrize(
    "quotation",
    [
        "Kafka loses any data",
        "“we DON'T think\nthat `Kafka` loses…”",
        "think that Kafka loses any data.",
    ],
)
def test_a_quotation_comes_back_as_the_whole_sentence_of_the_source(quotation):
    assert (
        quotations.locate(quotation, TEXT)
        == "We don’t think that Kafka loses any data, unless acks is 0."
    )


@pytest.mark.parametrize(
    "quotation",
    ["", "It is fast", "We think that Kafka loses any data", "any data, unless acks is 1"],
)
def test_words_that_are_changed_or_too_few_are_not_found(quotation):
    assert quotations.locate(quotation, TEXT) is None


@given(some.text(max_size=80), some.text(max_size=200))
def test_whatever_is_located_is_made_of_the_sources_own_words(quotation, text):
    found = quotations.locate(quotation, f"{text} {quotation}") or ""
    assert all(word in f"{text} {quotation}" for word in found.split())


def heard(kind, answer="Kafka orders events", mode=Mode.FOCUSED):
    notebook = Notebook(Limits(), mode, "")
    question = notebook.write(notebook.questions, Question("Why?"))
    method_notebook.hear(
        notebook, question, by="Ada", answer=answer, trust=kind, reason="It needs ZooKeeper"
    )
    return notebook


def cite(
    notebook, source, bearing=Bearing.SUPPORTS, quotation="It does.", is_external=True, url=""
):
    citation = Citation(source, "A source", "", date(2026, 1, 1), is_external, url)
    (claim,) = notebook.topics_of_kind(EntryKind.HYPOTHESIS)
    notebook.write(notebook.findings, Finding(claim.id, bearing, "", quotation, citation, True))
    return status.status(notebook, claim)


def test_a_business_fact_is_taken_as_given():
    notebook = heard(Trust.BUSINESS)
    assert (notebook.topics, len(method_notebook.given(notebook))) == ([], 1)


def test_a_technical_claim_takes_one_source_or_two_different_ones_in_deep_mode():
    assert cite(heard(Trust.TECHNICAL), 1) == "confirmed"
    deep = heard(Trust.TECHNICAL, mode=Mode.DEEP)
    assert status.status(deep, deep.topics[0]) == "open"
    assert [cite(deep, 1), cite(deep, 1), cite(deep, 2, is_external=False), cite(deep, 3)] == [
        *["testing"] * 3,
        "confirmed",
    ]


def test_sources_that_disagree_settle_nothing():
    notebook = heard(Trust.TECHNICAL)
    assert [cite(notebook, 1, Bearing.CONTRADICTS), cite(notebook, 2)] == ["refuted", "testing"]


@pytest.mark.parametrize("kind", [Trust.PERFORMANCE, Trust.TECHNICAL])
def test_a_performance_figure_needs_a_source_with_a_figure(kind):
    notebook = heard(kind, "It handles 40,000 events a second")
    assert [cite(notebook, 1), cite(notebook, 1, quotation="We saw 45,000.")] == [
        "testing",
        "confirmed",
    ]


def test_of_something_tried_the_reason_is_checked_and_the_outcome_is_not():
    (claim,) = heard(Trust.TRIED, "We dropped Kafka in 2020").topics
    assert (claim.text, claim.note) == (
        "It needs ZooKeeper",
        "The outcome is trusted: We dropped Kafka in 2020",
    )


def test_a_deferred_hypothesis_is_no_longer_unsettled():
    notebook = Notebook(Limits(), Mode.DEEP, "")
    notebook.write(notebook.topics, StudyTopic(EntryKind.HYPOTHESIS, "It scales", is_deferred=True))
    assert (status.status(notebook, notebook.topics[0]), status.unsettled(notebook)) == (
        "deferred",
        [],
    )


@pytest.mark.parametrize(
    ("about", "mode", "reason"),
    [
        ({"is_about_a_cell": True, "complexity": "critical"}, "focused", "one cell"),
        ({"complexity": "high"}, "deep", "complexity is high"),
        ({"complexity": "moderate", "unknowns": 6}, "deep", "6 scores"),
        ({}, "focused", "default"),
    ],
)
def test_the_recommended_mode_comes_with_its_reason(about, mode, reason):
    advised, why = limits.advised_mode(Mode.FOCUSED, **about)
    assert advised == mode and reason in why


@pytest.mark.parametrize("is_external", [True, False])
def test_only_an_external_source_tests_a_hypothesis_or_gives_counter_evidence(is_external):
    notebook = heard(Trust.TECHNICAL, mode=Mode.DEEP)
    notebook.visits.append(StageVisit(Place.GATHER, 1))
    cite(notebook, 1, Bearing.CONTRADICTS, is_external=is_external)
    met = {each.name: each.is_met for each in sufficiency.for_visit(notebook, 0).checks}
    assert met["Hypothesis tested"] == met["Counter-evidence sought"] == is_external


def test_two_copies_of_one_page_are_one_cross_check():
    deep, url = heard(Trust.TECHNICAL, mode=Mode.DEEP), "https://example.com/kafka"
    assert [cite(deep, 1, url=url), cite(deep, 2, url=url)] == ["testing", "testing"]


@pytest.mark.parametrize(
    "start",
    [
        "It is not true of the U.S. Government that",
        "We never saw approx. 40 cases where",
        "Nobody, incl. Acme Corp. Europe, found that",
        "No test (cf. Fig. 3) shows that",
        "It is not so, wrt. Kafka, that",
        "We do not believe Sen. Brown that",
        "We cannot say... Maybe",
    ],
)
def test_an_abbreviation_does_not_cut_a_quotation_short(start):
    whole = f"{start} the broker keeps events in order, unless e.g. Redis is down."
    assert quotations.locate("the broker keeps events", f"It is fast. {whole} It scales.") == whole


@pytest.mark.parametrize(
    ("text", "whole"),
    [
        ("Fast.\nIt does not\nKeep all events in order.", "It does not Keep all events in order."),
        ("Few brokers can\nkeep all events in order.", "Few brokers can keep all events in order."),
        (
            "It is new. It cannot:\nRetry a job.\nKeep all events in order.\nScale.",
            "It cannot: Retry a job. Keep all events in order.",
        ),
        ("Price: 4\nKeep all events in order\nSize: 2", "Keep all events in order"),
    ],
)
def test_a_quotation_keeps_the_lines_that_it_depends_on_and_no_others(text, whole):
    assert quotations.locate("keep all events in order", text) == whole


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("", ""),
        ("\n1 See the notes. They are long.\nPage 1 of 2", "Acme Handbook\n"),
    ],
)
@pytest.mark.parametrize("page", [0, 1])
def test_a_sentence_is_whole_on_both_sides_of_a_page_break(before, after, page):
    pages = [
        TextPassage(f"It is fast. Our hosted broker does not{before}", "page 1"),
        TextPassage(f"{after}guarantee the order of events. It scales.", "page 2"),
    ]
    words = ["Our hosted broker does", "guarantee the order"][page]
    assert quotations.locate(words, quotations.in_full(pages, page, page)) == " ".join(
        f"Our hosted broker does not{before} {after}guarantee the order of events.".split()
    )


@pytest.mark.parametrize(
    "start",
    [
        "It is fast. Nobody should assume",
        "It is a common and very costly myth that",
        "Not even the",
    ],
)
@pytest.mark.parametrize(("footer", "header"), [("\n12", "Acme Handbook\n"), ("\n© Acme.", "")])
def test_a_sentence_that_a_name_resumes_after_a_page_break_is_whole(start, footer, header):
    pages = [
        TextPassage(f"{start}{footer}", "page 1"),
        TextPassage(f"{header}Kafka keeps all events in order. It scales.", "page 2"),
    ]
    found = quotations.locate("Kafka keeps all events", quotations.in_full(pages, 1, 1))
    assert found.startswith(start.removeprefix("It is fast. ")) and found.endswith("in order.")


def test_a_page_that_ends_a_sentence_takes_nothing_from_the_next():
    pages = [TextPassage("It is fast.", "page 1"), TextPassage("It scales.", "page 2")]
    assert [quotations.in_full(pages, n, n) for n in (0, 1)] == ["It is fast.", "It scales."]
