"""Comments on the Document, what they are turned into, and how much of them is shown."""

import pytest

from branchwise.accounts.models import Delivery
from branchwise.common.errors import Refused
from decisions.approval import adr, checkpoints
from decisions.domain import gate_facts
from decisions.domain.adr import document
from decisions.options import comment_uses, comments, facts, reasons, threads
from tests.support.approvals import gates_page, voted
from tests.support.cast import browser_of, room


@pytest.fixture
def decision(cast):
    return cast.decision({"Kafka": 8, "Kinesis": 6})


@pytest.fixture
def say(cast, decision):
    def say(text="Hm", **about):
        return comments.add_comment(actor=cast.member, decision_id=decision.pk, text=text, **about)

    return say


@pytest.fixture
def use(cast, decision):
    def use(comment, kind, **about):
        ids = {"decision_id": decision.pk, "comment_id": comment.pk}
        comment_uses.use_comment(actor=cast.admin, kind=kind, number=1, **ids, **about)
        return room(decision).graph.nodes[1]

    return use


def page(person, decision, path="document/"):
    return browser_of(person).get(decision.get_absolute_url() + path, follow=True).text


@pytest.mark.parametrize("kind", ["for", "against"])
def test_a_comment_becomes_one_reason_by_its_author_however_often_it_is_used(say, use, kind):
    comment = say("It needs **six** services:\n\n- [see](https://example.com/a)")
    use(comment, kind)
    said = [(each.is_for, each.text, each.by) for each in use(comment, kind).reasons]
    assert said == [(kind == "for", "It needs six services: see (https://example.com/a)", "Max")]
    assert comment.uses.count() == 1


def test_a_reworded_reason_is_not_added_again_but_a_removed_one_is(cast, decision, say, use):
    comment = say("Dear")
    (reason,) = use(comment, "against").reasons
    ids = {"actor": cast.admin, "decision_id": decision.pk, "reason_id": reason.id}
    reasons.edit_reason(text="Too dear", **ids)
    assert [each.text for each in use(comment, "against").reasons] == ["Too dear"]
    reasons.remove_reason(**ids)
    assert "Became a reason" not in page(cast.admin, decision)
    assert [each.text for each in use(comment, "against").reasons] == ["Dear"]


def test_a_comment_becomes_a_cells_fact_even_after_another_replaced_it(cast, decision, say, use):
    cell, comment = decision.criteria.first().pk, say("$1,300 a month")
    use(comment, "fact", criterion=cell)
    facts.set_fact(
        actor=cast.admin, decision_id=decision.pk, number=1, criterion_id=cell, text="Free"
    )
    (fact,) = use(comment, "fact", criterion=cell).facts
    assert (fact.amount, fact.by, comment.uses.count()) == (1300, "Max", 1)


def test_a_comment_becomes_evidence_with_its_link(cast, decision, say, use):
    use(say("See <https://example.com/a>"), "evidence", criterion=decision.criteria.first().pk)
    evidence = decision.nodes.get(number=1).evidence.get()
    assert (evidence.url, evidence.added_by) == ("https://example.com/a", cast.member)


def test_a_fact_needs_its_criterion(say, use):
    with pytest.raises(Refused, match="Choose the criterion"):
        use(say(), "fact")


@pytest.mark.parametrize("about", [{}, {"part": "context", "passage": "two servers"}])
def test_a_concern_about_no_option_reaches_the_decider_and_the_dissent(cast, about):
    decision = voted(cast)
    comments.add_comment(
        actor=cast.member, decision_id=decision.pk, text="Not ours", is_concern=True, **about
    )
    parts = {each.key: each.markdown for each in document.parts(adr.for_decision(room(decision)))}
    assert "Not ours" in parts["dissent"] and about.get("passage", "") in parts["dissent"]
    assert "Not ours" in gates_page(cast.admin, decision)
    assert gate_facts.derived(checkpoints.snapshot_of(room(decision), 1))["open_concerns"] == 1


@pytest.mark.parametrize(
    ("about", "place"),
    [({}, "document/"), ({"part": "signed"}, "document/"), ({"number": 1}, "tree/1/")],
)
def test_a_mentions_link_opens_its_thread(cast, decision, say, settings, about, place):
    settings.SENDS_MAIL = True
    comment = say("@Vic look", **about)
    link = f"{decision.get_absolute_url()}comments/{comment.pk}/"
    assert link in str(Delivery.objects.values().get())
    reply = browser_of(cast.viewer).get(link, follow=True)
    assert reply.redirect_chain[-1][0].endswith(f"/{place}#said-{comment.pk}")
    assert f'id="said-{comment.pk}"' in reply.text


def test_a_margin_keeps_open_concerns_and_the_newest_and_links_to_the_rest(
    cast, decision, say, monkeypatch
):
    monkeypatch.setattr(threads, "MOST_COMMENTS_SHOWN", 2)
    say("Worry", is_concern=True)
    old, _ = say("Oldest"), say("Newest")
    shown = page(cast.viewer, decision)
    assert "Worry" in shown and "Newest" in shown and "Oldest" not in shown
    assert "1 earlier comment" in shown
    assert "Oldest" in page(cast.viewer, decision, "comments/?part=question")
    assert "Oldest" in page(cast.viewer, decision, f"comments/{old.pk}/")


def test_replies_count_towards_a_margin_s_bound_and_bring_an_old_thread_back(
    cast, decision, say, monkeypatch
):
    monkeypatch.setattr(threads, "MOST_COMMENTS_SHOWN", 2)
    old, middle, newest = say("Oldest"), say("Middle"), say("Newest")
    comments.reply(actor=cast.admin, decision_id=decision.pk, comment_id=old.pk, text="Still so?")
    shown = page(cast.viewer, decision)
    assert "Oldest" in shown and "Still so?" in shown and "Newest" not in shown
    for each in (middle, newest):
        assert f'id="said-{each.pk}"' in page(cast.viewer, decision, f"comments/{each.pk}/")


def test_a_long_thread_shows_its_latest_replies_and_opens_whole(cast, decision, say):
    first = say()
    for n in range(threads.MOST_REPLIES_SHOWN + 1):
        decision.comments.create(first=first, part="question", author=cast.admin, text=f"No. {n}!")
    shown = page(cast.viewer, decision)
    assert "No. 0!" not in shown and "No. 1!" in shown and "1 earlier reply" in shown
    assert "No. 0!" in page(cast.viewer, decision, f"comments/{first.replies.first().pk}/")


def test_only_the_lists_that_changed_are_sent_again(decision, say):
    say(part="context")
    decision.refresh_from_db()
    say(number=2)
    assert set(threads.margins_changed_since(decision, decision.revision)) == {"options"}
    assert threads.options_discussed_since(decision, decision.revision) == {2}
