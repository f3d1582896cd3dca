import pytest
from django.http import Http404
from django.test import Client

from branchwise.accounts import actions, notifications, password_resets
from branchwise.accounts.models import Delivery, Membership, Role
from branchwise.common.errors import Refused
from decisions.approval import links
from decisions.approval.state import ApprovalState
from decisions.models import Decision, Phase, Signer
from tests.support.api_calls import Script
from tests.support.approvals import gate, gates_page, phase, propose, proposed, sign, voted
from tests.support.cast import PASSWORD, at_once, browser_of, room


def deactivate(cast, person, by=None):
    actions.deactivate(actor=by or cast.admin, user_id=person.pk)


def reactivate(cast, person):
    actions.reactivate(actor=cast.admin, user_id=person.pk)


def sign_in(person):
    fields = {"login": person.email, "password": PASSWORD}
    return Client().post("/accounts/login/", fields, follow=True)


def test_someone_cannot_sign_in_until_they_are_reactivated_with_their_role(cast):
    ada = browser_of(cast.admin)
    for _ in range(2):
        ada.post(f"/accounts/{cast.member.pk}/deactivate/")
    assert "switched off" in sign_in(cast.member).text
    assert "Deactivated" in ada.get(f"/teams/{cast.team.pk}/people/").text
    with pytest.raises(Refused, match="Reactivate"):
        about = {"team_id": cast.team.pk, "user_id": cast.member.pk}
        actions.change_role(actor=cast.admin, role=Role.ADMIN, **about)

    ada.post(f"/accounts/{cast.member.pk}/reactivate/")
    assert sign_in(cast.member).context["me"].role == Role.MEMBER
    summaries = cast.team.events.order_by("id").values_list("summary", flat=True)
    assert list(summaries) == ["deactivated Max", "reactivated Max"]


def test_sessions_tokens_and_links_do_not_come_back_with_the_account(cast):
    fay, sam = cast.person("Fay", Role.ADMIN), cast.stakeholder
    gate(cast, gate_members={"approver": ["Sam", "Eve <eve@example.com>"]})
    decision_id = proposed(cast, votes=()).decision_id
    links.take(actor=fay, decision_id=decision_id, signer_id=Signer.objects.get(name="Eve").pk)
    invite = {"team_id": cast.team.pk, "role": Role.ADMIN}
    session, script = browser_of(sam), Script(sam)
    ways_in = [
        *(each.issue_link() for each in Signer.objects.all()),
        actions.invite(actor=fay, is_reusable=False, **invite).get_absolute_url(),
        actions.invite(actor=cast.admin, is_reusable=True, **invite).get_absolute_url(),
        password_resets.make_link(actor=cast.admin, user_id=sam.pk),
        password_resets.make_link(actor=fay, user_id=cast.viewer.pk),
    ]
    assert [Client().get(each).status_code for each in ways_in] == [200] * 6

    for person in (fay, sam):
        deactivate(cast, person)
        reactivate(cast, person)

    assert [Client().get(each).status_code for each in ways_in] == [404] * 6
    assert session.get("/accounts/tokens/").status_code == script.get("/me").status_code == 401


def test_their_scores_votes_and_signature_stay_under_their_name(cast):
    decision = voted(cast)
    cast.score(decision, 1, 9, by=cast.member, reason="Max knows it")
    sign(cast.stakeholder, propose(cast, decision))
    ada, url = browser_of(cast.admin), decision.get_absolute_url()
    adr, events = ada.get(f"{url}adr.md").text, set(cast.team.events.all())

    for person in (cast.member, cast.stakeholder):
        deactivate(cast, person)

    assert ada.get(f"{url}adr.md").text == adr
    assert "Max" in adr and "Sam" in adr
    assert "Max knows it" in ada.get(f"{url}tree/1/").text
    assert events < set(cast.team.events.all())


def test_a_decision_goes_on_without_its_decider_and_without_their_vote(cast):
    decision = cast.decision({"Kafka": 8, "SQS": 5})
    Decision.objects.update(decider=cast.member)
    with pytest.raises(Refused, match="Max is the decider"):
        propose(cast, decision)

    deactivate(cast, cast.member)

    cast.open_round(decision)
    assert room(decision).ballot.electorate == 1
    cast.vote(decision, cast.admin, option=1)
    cast.close_round(decision)
    assert phase(propose(cast, decision)) == Phase.APPROVE


def test_a_proposal_that_waited_on_them_says_so_and_another_stakeholder_can_sign(cast):
    proposal = proposed(cast, votes=())
    deactivate(cast, cast.stakeholder)
    assert ApprovalState(proposal).stranded
    assert "Too few people can answer" in gates_page(cast.admin, proposal.decision)

    sign(cast.person("Sue", Role.STAKEHOLDER), proposal)
    assert phase(proposal) == Phase.RECORDED


def test_the_team_sends_them_no_more_mail(cast, settings):
    settings.SENDS_MAIL = True
    deactivate(cast, cast.member)
    for person in (cast.member, cast.viewer):
        notifications.mail(cast.team.pk, person.email, subject="News", body="")
    assert Delivery.objects.get().email == cast.viewer.email


def test_only_the_servers_admins_deactivate_someone_who_is_in_another_team_too(cast):
    Membership.objects.create(team=cast.other_team, user=cast.member, role=Role.MEMBER)
    with pytest.raises(Refused, match="also in another team"):
        deactivate(cast, cast.member, by=cast.outsider)
    for actor in (cast.outsider, cast.member):
        with pytest.raises(Http404):
            deactivate(cast, cast.viewer, by=actor)

    deactivate(cast, cast.member)
    assert cast.other_team.events.get().summary == "deactivated Max"


def test_the_longest_standing_member_follows_a_teams_only_admin(cast):
    with pytest.raises(Refused, match="your own account"):
        deactivate(cast, cast.admin)
    people = cast.other_team.memberships
    people.create(user=cast.viewer, role=Role.VIEWER)
    for each in (cast.stakeholder, cast.member):
        people.create(user=each, role=Role.MEMBER)

    deactivate(cast, cast.outsider)

    assert people.get(role=Role.ADMIN).user == cast.stakeholder
    assert cast.other_team.events.filter(summary__contains="had none left").exists()


def test_two_admins_cannot_deactivate_each_other(committed_cast):
    cast = committed_cast
    fay = cast.person("Fay", Role.ADMIN)

    def by(actor, person):
        return lambda: browser_of(actor).post(f"/accounts/{person.pk}/deactivate/")

    at_once(by(fay, cast.admin), by(cast.admin, fay))
    assert cast.team.memberships.filter(role=Role.ADMIN, user__is_active=True).count() == 1
