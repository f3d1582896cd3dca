"""What becomes of a route's reviewers when it is renamed."""

from django.urls import reverse

from heuristics import actions
from tests.support.approvals import gate, propose, proposed, voted
from tests.support.cast import browser_of

SECRETS = "How do we store secrets?"


def renamed(cast, found):
    """A draft in which Security, the first route, is called Safety."""
    draft = actions.revise(actor=cast.admin, team_id=cast.team.pk, heuristic_id=found.heuristic_id)
    draft.fields[f"{draft.fields['routes'][0]}-name"] = ["Safety"]
    actions.save(draft)
    return draft


def test_publishing_warns_only_of_a_route_that_has_reviewers(cast):
    found, ada = gate(cast, "routing", gate_members={"Data": ["Max"]}), browser_of(cast.admin)
    effect = renamed(cast, found).get_absolute_url() + "effect/"
    assert "has no route" not in ada.get(effect).text
    gate(cast, "routing", gate_members={"Security": ["Vic"]})
    assert "no route “Security”, so it would not ask Vic" in ada.get(effect).text


def test_its_reviewers_stay_for_earlier_decisions_and_can_be_copied_over(cast):
    found, ada = gate(cast, "routing", gate_members={"Security": ["Vic"]}), browser_of(cast.admin)
    earlier = voted(cast, question=SECRETS)
    actions.publish_draft(actor=cast.admin, draft=renamed(cast, found), based_on=1, note="")
    overview = ada.get(reverse("team_gates", args=[cast.team.pk])).text
    assert "“Security” was renamed or removed" in overview
    assert "from Vic" not in overview

    shown = ada.get(found.get_absolute_url()).context["form"].initial
    sent = {name: value for name, value in shown.items() if value}
    ada.post(found.get_absolute_url(), sent | {"route_0": shown["former_0"]})

    for proposal in (propose(cast, earlier), proposed(cast, question=SECRETS)):
        assert proposal.signers.get(approves=[1]).name == "Vic"
