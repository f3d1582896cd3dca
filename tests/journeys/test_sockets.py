import re

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.support.cast import PASSWORD
from tests.support.running import Running, Visitor, hear


@pytest.fixture(scope="module")
def instance():
    with Running() as running:
        running.admin = Visitor(running).sign_up(running.start(), "Ada")
        running.admin.post("/teams/1/new/", question="Private question")
        yield running


def joins(instance, name, team=1):
    return Visitor(instance).sign_up(instance.admin.invitation("member", team), name)


def newest_id(instance):
    people = instance.admin.http.get("/teams/1/people/").text
    return people.rpartition('id="person-')[2].partition('"')[0]


def test_a_change_arrives_as_fragments_that_hold_nothing_personal(instance):
    with joins(instance, "Max").listen() as socket:
        hear(socket, "data-to")
        instance.admin.post("/decisions/1/options/0/add/", name="First")
        instance.admin.post("/decisions/1/options/0/add/", name="Second")
        frame = hear(socket, "Second")
    assert 'data-from="1" data-to="2" data-topics="graph"' in frame
    assert "csrf" not in frame


def test_strangers_other_teams_and_other_sites_are_refused(instance):
    instance.admin.post("/teams/new/", name="Elsewhere")
    attempts = [
        (Visitor(instance), None),
        (joins(instance, "Oli", team=2), None),
        (instance.admin, "http://another.example"),
    ]
    for visitor, origin in attempts:
        with pytest.raises(InvalidStatus, match="403"), visitor.listen(origin=origin):
            pass


def test_signing_out_closes_the_socket(instance):
    visitor = joins(instance, "Lea")
    with visitor.listen() as socket, pytest.raises(ConnectionClosed, match="4403"):
        hear(socket, "data-to")
        visitor.post("/accounts/logout/")
        hear(socket, "never said")


def test_leaving_the_team_closes_the_socket(instance):
    visitor = joins(instance, "Rem")
    with visitor.listen() as socket, pytest.raises(ConnectionClosed, match="4403"):
        hear(socket, "data-to")
        instance.admin.post(f"/teams/1/people/{newest_id(instance)}/remove/")
        hear(socket, "never said")


def test_deactivation_closes_the_socket(instance):
    visitor = joins(instance, "Dea")
    with visitor.listen() as socket, pytest.raises(ConnectionClosed, match="4403"):
        hear(socket, "data-to")
        instance.admin.post(f"/accounts/{newest_id(instance)}/deactivate/")
        hear(socket, "never said")


def test_a_change_of_password_closes_the_socket(instance):
    visitor, new = joins(instance, "Cha"), "another long password"
    with visitor.listen() as socket, pytest.raises(ConnectionClosed, match="4403"):
        hear(socket, "data-to")
        visitor.post("/accounts/password/", oldpassword=PASSWORD, password1=new, password2=new)
        hear(socket, "never said")


def test_a_reset_of_the_password_closes_the_socket(instance):
    visitor, owner = joins(instance, "Res"), Visitor(instance)
    page = instance.admin.post(f"/accounts/{newest_id(instance)}/reset-link/").text
    link = re.search(r"/reset/[\w-]+/", page)[0]
    owner.http.get(link)
    with visitor.listen() as socket, pytest.raises(ConnectionClosed, match="4403"):
        hear(socket, "data-to")
        owner.post(link, password="another long password")
        hear(socket, "never said")
