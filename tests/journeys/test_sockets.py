import re

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.support.cast import PASSWORD
from tests.support.instances import Visitor, hear
from tests.support.shared_instance import Team


class Scene:
    def __init__(self, team):
        self.team = team
        self.admin = Visitor(team).sign_up(team.link, "Ada")
        page = self.admin.post(f"/teams/{team.id}/new/", question="Private question")
        self.decision = re.search(r"/decisions/(\d+)/", page.url.path)[1]

    def joins(self, name):
        return Visitor(self.team).sign_up(self.admin.invitation("member", self.team.id), name)

    def newest_id(self):
        people = self.admin.http.get(f"/teams/{self.team.id}/people/").text
        return people.rpartition('id="person-')[2].partition('"')[0]


@pytest.fixture
def scene(team):
    return Scene(team)


def test_a_change_arrives_as_fragments_that_hold_nothing_personal(scene):
    with scene.joins("Max").listen(scene.decision) as socket:
        hear(socket, "data-to")
        scene.admin.post(f"/decisions/{scene.decision}/options/0/add/", name="First")
        scene.admin.post(f"/decisions/{scene.decision}/options/0/add/", name="Second")
        frame = hear(socket, "Second")
    assert 'data-from="1" data-to="2" data-topics="graph"' in frame
    assert "csrf" not in frame


def test_strangers_other_teams_and_other_sites_are_refused(scene, host):
    attempts = [
        (Visitor(host), None),
        (Visitor(host).sign_up(Team(host).link, "Oli"), None),
        (scene.admin, "http://another.example"),
    ]
    for visitor, origin in attempts:
        with (
            pytest.raises(InvalidStatus, match="403"),
            visitor.listen(scene.decision, origin=origin),
        ):
            pass


def test_signing_out_closes_the_socket(scene):
    visitor = scene.joins("Lea")
    with visitor.listen(scene.decision) as socket, pytest.raises(ConnectionClosed, match="4403"):
        hear(socket, "data-to")
        visitor.post("/accounts/logout/")
        hear(socket, "never said")


def test_leaving_the_team_closes_the_socket(scene):
    visitor = scene.joins("Rem")
    with visitor.listen(scene.decision) as socket, pytest.raises(ConnectionClosed, match="4403"):
        hear(socket, "data-to")
        scene.admin.post(f"/teams/{scene.team.id}/people/{scene.newest_id()}/remove/")
        hear(socket, "never said")


def test_deactivation_closes_the_socket(scene):
    visitor = scene.joins("Dea")
    with visitor.listen(scene.decision) as socket, pytest.raises(ConnectionClosed, match="4403"):
        hear(socket, "data-to")
        scene.admin.post(f"/accounts/{scene.newest_id()}/deactivate/")
        hear(socket, "never said")


def test_a_change_of_password_closes_the_socket(scene):
    visitor, new = scene.joins("Cha"), "another long password"
    with visitor.listen(scene.decision) as socket, pytest.raises(ConnectionClosed, match="4403"):
        hear(socket, "data-to")
        visitor.post("/accounts/password/", oldpassword=PASSWORD, password1=new, password2=new)
        hear(socket, "never said")


def test_a_reset_of_the_password_closes_the_socket(scene):
    visitor, owner = scene.joins("Res"), Visitor(scene.team)
    page = scene.admin.post(f"/accounts/{scene.newest_id()}/reset-link/").text
    link = re.search(r"/reset/[\w-]+/", page)[0]
    owner.http.get(link)
    with visitor.listen(scene.decision) as socket, pytest.raises(ConnectionClosed, match="4403"):
        hear(socket, "data-to")
        owner.post(link, password="another long password")
        hear(socket, "never said")
