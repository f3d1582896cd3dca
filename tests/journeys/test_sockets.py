import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from tests.support.running import Running, Visitor


@pytest.fixture(scope="module")
def instance():
    with Running() as running:
        running.admin = Visitor(running).sign_up(running.start(), "Ada")
        running.admin.post("/teams/1/new/", question="Private question")
        yield running


def listen(instance, visitor, origin=None):
    cookies = "; ".join(f"{name}={value}" for name, value in visitor.http.cookies.items())
    url = f"ws://127.0.0.1:{instance.port}/decisions/1/live/"
    headers = {"Cookie": cookies}
    return connect(url, origin=origin or instance.url, additional_headers=headers, proxy=None)


def joins(instance, name, team=1):
    return Visitor(instance).sign_up(instance.admin.invitation("member", team), name)


def hear(socket, text):
    while text not in (frame := socket.recv(20)):
        pass
    return frame


def test_a_change_arrives_as_fragments_that_hold_nothing_personal(instance):
    with listen(instance, joins(instance, "Max")) as socket:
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
        with pytest.raises(InvalidStatus, match="403"), listen(instance, visitor, origin):
            pass


def test_signing_out_closes_the_socket(instance):
    visitor = joins(instance, "Lea")
    with listen(instance, visitor) as socket, pytest.raises(ConnectionClosed, match="4403"):
        hear(socket, "data-to")
        visitor.post("/accounts/logout/")
        hear(socket, "never said")


def test_leaving_the_team_closes_the_socket(instance):
    visitor = joins(instance, "Rem")
    people = instance.admin.http.get("/teams/1/people/").text
    user_id = people.rpartition('id="person-')[2].partition('"')[0]
    with listen(instance, visitor) as socket, pytest.raises(ConnectionClosed, match="4403"):
        hear(socket, "data-to")
        instance.admin.post(f"/teams/1/people/{user_id}/remove/")
        hear(socket, "never said")
