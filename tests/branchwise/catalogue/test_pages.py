from functools import partial
from urllib.parse import urlencode

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from branchwise.accounts.models import Event
from branchwise.catalogue import actions, files, library, vectors
from branchwise.catalogue.models import OwnTopic
from branchwise.catalogue.views import EXAMPLE, LARGEST
from branchwise.common.errors import Conflict
from tests.support.cast import at_once, browser_of

PLANTS, BROKER = "Office plant watering", "Message broker"


@pytest.fixture(autouse=True)
def by_keyword(monkeypatch):
    """Whatever this machine's cache holds."""
    monkeypatch.setattr(vectors, "is_ready", lambda: False)


class Visitor:
    def __init__(self, user, team):
        self.client, self.home = browser_of(user), f"/teams/{team.pk}/catalogue/"

    def get(self, page="", **query):
        return self.client.get(self.home + page, query)

    def save(self, text=EXAMPLE, name="", version=0, **more):
        address = f"{self.home}write/?{urlencode({'name': name})}"
        return self.client.post(address, {"text": text, "version": version, **more})

    def post(self, page, name):
        return self.client.post(self.home + page, {"name": name})

    def editing(self, name):
        return self.get("write/", name=name).context["form"].initial


@pytest.fixture
def member(cast):
    return Visitor(cast.member, cast.team)


def named(name):
    return EXAMPLE.replace(PLANTS, name)


def trail():
    events = Event.objects.filter(subject__startswith="owntopic").order_by("id")
    return [each.summary for each in events]


def test_the_list_has_every_topic_with_the_teams_own_first(cast, member):
    member.save()
    reply = Visitor(cast.viewer, cast.team).get()
    assert reply.context["types"]["Technology selection"][0].topic == PLANTS
    assert reply.text.count("topic/?name=") == len(files.shipped()) + 2
    assert "written by a model" in reply.text
    assert "Add a topic" not in reply.text


def test_the_list_says_when_only_keywords_count(member, monkeypatch):
    assert "by keyword only" in member.get().text
    monkeypatch.setattr(vectors, "is_ready", lambda: True)
    assert "by keyword only" not in member.get().text


def test_a_search_finds_shipped_and_own_topics(member):
    member.save()
    for question, name in [("Which message broker?", BROKER), ("What waters the ferns?", PLANTS)]:
        reply = member.get(q=question)
        assert name in [each.topic for each in reply.context["fitting"]]
        assert "No topic fits" not in reply.text


@pytest.mark.parametrize("question", ["Sourdough or baguette?", "?", "\0"])
def test_a_search_says_when_nothing_fits_and_shows_the_nearest(member, question):
    page = member.get(q=question).text
    assert "No topic fits" in page
    assert "topic/?name=" in page


def test_a_topic_shows_its_options_criteria_and_must_haves(cast):
    viewer = Visitor(cast.viewer, cast.team)
    page = viewer.get("topic/", name=BROKER).text
    topic = library.topics(cast.team.pk)[BROKER]
    kafka = topic.options[0]
    for text in (*kafka.names, kafka.what, kafka.fits, kafka.misfits, *kafka.can, *topic.criteria):
        assert text in page
    assert f"Failed by:</span> {', '.join(topic.must_haves[0].fails)}" in page
    assert "Adapt" not in page
    assert files.read(viewer.get("topic.yaml", name=BROKER).text) == topic


@pytest.mark.parametrize("page", ["topic/", "topic.yaml", "write/"])
def test_an_unknown_topic_is_not_found(member, page):
    assert [member.get(page, name=name).status_code for name in ("Nope", "\0")] == [404, 404]


def test_another_team_sees_nothing_of_ours(cast, member):
    member.save()
    for page in ("", "topic/", "topic.yaml", "write/"):
        assert Visitor(cast.outsider, cast.team).get(page, name=PLANTS).status_code == 404
    at_home = Visitor(cast.outsider, cast.other_team)
    assert PLANTS not in at_home.get().text + at_home.get(q="plant watering ferns").text
    assert at_home.get("topic/", name=PLANTS).status_code == 404
    assert at_home.post("remove/", PLANTS).status_code == 404


@pytest.mark.parametrize("who", ["viewer", "stakeholder", "outsider"])
def test_only_members_and_admins_write(cast, who):
    Visitor(cast.admin, cast.team).save()
    visitor = Visitor(getattr(cast, who), cast.team)
    replies = [visitor.save(named("Other")), visitor.save(named("Other"), PLANTS, 1)]
    replies += [visitor.post(page, PLANTS) for page in ("remove/", "restore/")]
    assert {each.status_code for each in replies} == {404}
    assert trail() == [f"added the topic “{PLANTS}”"]


def test_a_topic_is_added_edited_and_renamed(member):
    assert member.editing("")["text"] == EXAMPLE
    added = member.save(f"# Ask Ada\n{EXAMPLE}")
    assert "Drip irrigation" in member.client.get(added["HX-Redirect"]).text
    begun = member.editing(PLANTS)
    assert begun["text"].startswith("# Ask Ada")
    member.save(name=PLANTS, **begun)
    member.save(named("Ferns"), PLANTS, begun["version"])
    assert "has renamed" in member.save(name=PLANTS, **begun).text
    assert OwnTopic.objects.get().name == "Ferns"
    assert trail()[1:] == [f"edited the topic “{PLANTS}”, and named it “Ferns”"]
    assert "# Ask Ada" in member.get("topic/", name="Ferns").text


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_is_used_instead_of_the_text(member, encoding):
    content = named("Café plants").replace("\n", "\r\n").encode(encoding)
    member.save(file=SimpleUploadedFile("plants.yaml", content))
    assert OwnTopic.objects.get().name == "Café plants"


def test_an_adapted_topic_stands_in_until_it_is_removed(cast, member):
    def first_option():
        return library.topics(cast.team.pk)[BROKER].options[0].name

    begun = member.editing(BROKER)
    member.save(begun["text"].replace("Apache Kafka", "Our Kafka"), BROKER, begun["version"])
    assert first_option() == "Our Kafka"
    assert "in place of the shipped" in member.get("topic/", name=BROKER).text
    member.post("remove/", BROKER)
    assert first_option() == "Apache Kafka"
    assert "Restore" in member.get().text
    member.post("restore/", BROKER)
    assert first_option() == "Our Kafka"
    member.post("remove/", BROKER)
    member.save(name=BROKER, **member.editing(BROKER))
    assert first_option() == "Apache Kafka"
    verbs = [each.split()[0] for each in trail()]
    assert verbs == ["added", "removed", "restored", "removed", "added"]


def test_a_mistake_is_shown_at_its_field_and_nothing_is_stored(member):
    large = SimpleUploadedFile("large.yaml", b"#" * (LARGEST + 1))
    for reply, field, complaint in [
        (member.save("\ntopic: a: b"), "text", "line 2, column 9"),
        (member.save(""), "text", "it is empty"),
        (member.save(EXAMPLE + "#" * LARGEST), "text", "over 50 kB"),
        (member.save(file=large), "file", "over 50 kB"),
    ]:
        assert reply.status_code == 422
        assert f'data-field="{field}"' in reply.text
        assert complaint in reply.text
    assert not OwnTopic.objects.exists()


def test_a_name_in_use_is_refused(member):
    member.save()
    member.save(named("Ferns"))
    assert "already has" in member.save(named(PLANTS.upper())).text
    assert "already has" in member.save(EXAMPLE, "Ferns", 1).text
    assert "is a shipped topic" in member.save(named(BROKER.lower())).text
    member.post("remove/", PLANTS)
    assert "Restore and edit" in member.save().text
    assert [each.name for each in OwnTopic.objects.all()] == [PLANTS, "Ferns"]


def test_a_stale_edit_shows_theirs_and_can_be_sent_again(member):
    member.save()
    member.save(EXAMPLE.replace("A rota", "Theirs"), PLANTS, 1)
    mine = EXAMPLE.replace("A rota", "Mine")
    stale = member.save(mine, PLANTS, 1)
    assert stale.status_code == 409
    assert "Theirs" in stale.text
    member.save(mine, PLANTS, stale.context["refusal"].version)
    assert "Mine" in OwnTopic.objects.get().text
    member.post("remove/", PLANTS)
    assert "(Removed.)" in member.save(EXAMPLE, PLANTS, 3).text


def test_of_two_who_adapt_a_topic_at_once_one_is_told(committed_cast):
    cast = committed_cast
    adapt = partial(actions.save, team_id=cast.team.pk, name=BROKER, text=named(BROKER))
    results = at_once(partial(adapt, actor=cast.admin), partial(adapt, actor=cast.member))
    assert {type(each) for each in results} == {Conflict, type(None)}


def test_a_full_catalogue_takes_edits_but_no_more_topics(cast, member):
    member.save()
    member.post("remove/", PLANTS)
    names = [f"Topic {number}" for number in range(actions.MOST)]
    OwnTopic.objects.bulk_create(OwnTopic(team=cast.team, name=n, text=named(n)) for n in names)
    assert "at most 200" in member.save(named("One more")).text
    assert "at most 200" in member.post("restore/", PLANTS).text
    assert "HX-Redirect" in member.save(named("Renamed"), names[0], 1)


def test_what_people_write_stays_text(member):
    name = 'A/B <i>x</i> & "C#"?'
    text = named(name).replace("A rota", "<i>Rota</i>").replace("Drip line", "<i>Line</i>")
    address = member.save(text.replace("Upkeep", "items"))["HX-Redirect"]
    pages = [member.client.get(address), member.get(), member.get(q=name)]
    pages.append(member.get("write/", name=name))
    member.post("remove/", name)
    for page in (*pages, member.get()):
        assert "&lt;i&gt;x" in page.text
        assert "<i>" not in page.text
    assert "How little work" in pages[0].text
