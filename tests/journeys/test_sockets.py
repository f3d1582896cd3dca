import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.support.running import Running, Visitor, hear


@pytest.fixture(scope="module")
def instance():
    with Running() as running:
        running.admin = Visitor(running).sign_up(running.start(), "Ada")
        running.admin.post("/teams/1/new/", question="Private question")
        yield running


def joins(instance, name, team=1):
    return Visitor(instance).sign_up(instance.admin.invitation("member", team), name)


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
    people = instance.admin.http.get("/teams/1/people/").text
    user_id = people.rpartition('id="person-')[2].partition('"')[0]
    with visitor.listen() as socket, pytest.raises(ConnectionClosed, match="4403"):
        hear(socket, "data-to")
        instance.admin.post(f"/teams/1/people/{user_id}/remove/")
        hear(socket, "never said")
