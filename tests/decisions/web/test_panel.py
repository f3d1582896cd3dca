"""An option's panel."""

from decisions.options import reasons
from tests.support.cast import browser_of


def panel_of(person, decision):
    page = browser_of(person).get(f"{decision.get_absolute_url()}tree/1/").text
    return page.partition('<aside id="panel-1"')[2].partition("</aside>")[0]


def test_it_reads_from_reasons_to_facts_to_evidence(cast):
    decision = cast.decision({"Kafka": 7})
    text = "See [the bill](https://example.com/bill) <b>"
    reasons.add_reason(actor=cast.admin, decision_id=decision.pk, number=1, is_for=False, text=text)
    panel = panel_of(cast.member, decision)
    parts = ["<h3>For", "<h3>Against", "the bill</a> &lt;b&gt;", "<h3>Facts and", "<h3>Evidence"]
    assert sorted(parts, key=panel.index) == parts


def test_a_viewer_is_offered_no_action(cast):
    panel = panel_of(cast.viewer, cast.decision({"Kafka": 7}))
    assert ("Actions" in panel, "Add a reason" in panel) == (False, False)
