import re

import pytest

from branchwise.accounts.models import Delivery, Role
from branchwise.common.errors import Refused
from decisions.approval import adr, checkpoints
from decisions.domain import gate_facts
from decisions.domain.adr import layouts
from decisions.options import comment_markdown, comments
from tests.support.approvals import gates_page, home_page, propose, voted
from tests.support.cast import browser_of, room

NAMES = {1: "Ada Lovelace", 2: "Sam Hill", 3: "Sam Ng", 4: "Zoë", 5: "Sam Weiß", 6: "İpek"}


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("@ada, look", [1]),
        ("@Sam Ng and @ZOË", [3, 4]),
        ("@Sam Weiß and @İpek", [5, 6]),
        ("@Sam is several people", []),
        ("mail@ada.com, `@Ada` and @Adam", []),
    ],
)
def test_a_mention_names_exactly_one_teammate(text, found):
    assert [each for each, _ in comment_markdown.mentioned(text, NAMES)] == found


def test_markdown_works_and_nothing_else_does():
    text = "**Hi** @Ada <script>x</script> ![a](http://example.com/a.png) [b](javascript:x)\n# Big"
    html = comment_markdown.comment_html(text, ["@Ada"])
    assert '<strong>Hi</strong> <strong class="mention">@Ada</strong> &lt;script&gt;' in html
    assert not any(each in html for each in ("<script", "<img", "<h1", 'href="javascript'))


def test_a_mention_waits_on_its_person_until_they_read_or_answer_it(cast, settings):
    settings.SENDS_MAIL = True
    decision = cast.decision({"Kafka": 8})
    ids = {"decision_id": decision.pk}
    cell = decision.criteria.first().pk
    first = comments.add_comment(
        actor=cast.admin, number=1, criterion=cell, text="@Max @Vic @Oli?", **ids
    )
    assert sorted(Delivery.objects.values_list("email", flat=True)) == [
        "max@example.com",
        "vic@example.com",
    ]
    assert "Ada mentioned you" in home_page(cast, cast.viewer)

    comments.reply(actor=cast.member, comment_id=first.pk, text="Yes.", **ids)
    browser_of(cast.viewer).post(f"/decisions/{decision.pk}/comments/{first.pk}/read/")

    assert "mentioned you" not in home_page(cast, cast.viewer) + home_page(cast, cast.member)
    page = browser_of(cast.viewer).get(f"/decisions/{decision.pk}/compare/1/").text
    assert "2 comments" in page and "On Fit" in page


def test_a_concern_stays_open_until_its_author_resolves_it_or_the_decider_overrules_it(cast):
    decision = voted(cast)
    ids = {"decision_id": decision.pk}
    resolved, overruled, _ = (
        comments.add_comment(actor=cast.member, number=1, text=text, is_concern=True, **ids)
        for text in ("Too new", "Too dear", "Too *slow*")
    )
    for actor, cause in ((cast.person("Mia", Role.MEMBER), "Only Max"), (cast.admin, "Say why")):
        with pytest.raises(Refused, match=cause):
            comments.close_concern(actor=actor, comment_id=overruled.pk, note="", **ids)
    comments.close_concern(actor=cast.member, comment_id=resolved.pk, note="", **ids)
    comments.close_concern(
        actor=cast.admin, comment_id=overruled.pk, note="We have the budget.", **ids
    )
    assert gate_facts.derived(checkpoints.snapshot_of(room(decision), 1))["open_concerns"] == 1

    propose(cast, decision)

    text = layouts.write(adr.for_decision(room(decision)))
    assert "about “Kafka”: Too dear. Ada overruled it: We have the budget." in text
    assert re.search(r"Too \*slow\*.*open", text) and "Too new" not in text
    assert "Too *slow*" in gates_page(cast.stakeholder, decision)


def test_talk_goes_on_while_a_proposal_stands_but_a_concern_must_wait(cast):
    decision = voted(cast)
    propose(cast, decision)
    said = {"actor": cast.member, "decision_id": decision.pk, "number": 1, "text": "Hm"}
    comments.add_comment(**said)
    with pytest.raises(Refused, match="Withdraw it"):
        comments.add_comment(is_concern=True, **said)
    assert decision.comments.count() == 1
