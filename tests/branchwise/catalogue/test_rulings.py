import pytest

from branchwise.catalogue import files, keywords, library, must_haves, offers
from branchwise.catalogue.matcher import Query
from branchwise.catalogue.rulings import MustHaveRule
from branchwise.catalogue.topics import (
    CatalogueOption,
    CatalogueTopic,
    Hosting,
    Licence,
    TopicMustHave,
)

SAAS = CatalogueOption("Hosty", "A service.", hosting=Hosting.MANAGED, licence=Licence.PROPRIETARY)
OWN = CatalogueOption(
    "Runny", "A server.", hosting=Hosting.SELF_HOSTED, licence=Licence.OPEN_SOURCE
)
ON_AWS = CatalogueOption("Cloudy", "A queue.", hosting=Hosting.MANAGED, needs=("AWS",))
OPERATOR = CatalogueOption(
    "Poddy", "An operator.", needs=("Kubernetes",), aliases=("event sourcing",)
)
EVERY = (SAAS, OWN, ON_AWS, OPERATOR)
REPLAY = TopicMustHave(("Consumers can replay events",), ("replay",), ("Cloudy",), ("Hosty",))
TOPIC = CatalogueTopic(
    "Queues", "technology_selection", ("Which queue?",), EVERY, must_haves=(REPLAY,)
)


def shipped(name):
    return next(each for each in files.shipped() if each.topic == name)


def answers(statement):
    rule = MustHaveRule.read(statement, TOPIC, library.compare)
    return {each.name: ruling.is_met for each in EVERY if (ruling := rule.on(each))}


@pytest.mark.parametrize(
    ("statement", "met", "failing"),
    [
        ("Hosting: can be self-hosted", {"Runny"}, {"Hosty", "Cloudy"}),
        ("Hosting: offered as a managed service", {"Hosty", "Cloudy"}, {"Runny"}),
        ("Cloud: runs on AWS", {"Cloudy"}, set()),
        ("Cloud: runs on Azure", set(), {"Cloudy"}),
        ("Cloud: not tied to one", {"Runny"}, {"Cloudy"}),
        ("licence: Open source", {"Runny"}, {"Hosty"}),
        ("Not this: Hosty", {"Runny", "Cloudy", "Poddy"}, {"Hosty"}),
        ("Not this: Kubernetes", {"Hosty", "Runny", "Cloudy"}, {"Poddy"}),
        ("Consumers can replay events", {"Runny", "Poddy"}, {"Cloudy"}),
    ],
)
def test_a_choice_is_answered_from_the_declared_fields_alone(statement, met, failing):
    settled = {name: is_met for name, is_met in answers(statement).items() if is_met is not None}
    assert settled == dict.fromkeys(met, True) | dict.fromkeys(failing, False)


@pytest.mark.parametrize(
    "statement",
    [
        "On-prem customers log in with their own SAML provider",
        "Open source and written in Rust",
        "Licence: open source and written in Rust",
        "Everything runs on premises",
        "No Kafka",
        "We must be able to replay a week of events",
    ],
)
def test_a_persons_own_words_pass_and_fail_nothing(statement):
    for topic in (TOPIC, *files.shipped()):
        rule = MustHaveRule.read(statement, topic, keywords.likeness)
        assert {ruling.is_met for each in topic.options if (ruling := rule.on(each))} <= {None}


@pytest.mark.parametrize(
    ("statement", "doubted"),
    [
        ("We must be able to replay a week of events", {"Hosty", "Cloudy"}),
        ("All of it has to run on premises", {"Hosty", "Cloudy"}),
        ("No k8s", {"Poddy"}),
        ("Security signs off", set()),
    ],
)
def test_likeness_raises_a_doubt(statement, doubted):
    assert answers(statement) == dict.fromkeys(doubted)


@pytest.mark.parametrize(
    ("topic", "statement", "name", "is_met"),
    [
        ("Message broker", "Not this: Apache Kafka", "kafka", False),
        ("Message broker", "Not this: Apache Kafka", "Redpanda", None),
        ("Message broker", "Not this: Apache Kafka", "A log without Kafka", None),
        ("Message broker", "Hosting: can be self-hosted", "Amazon MSK", None),
        ("Message broker", "Hosting: can be self-hosted", "AWS Kafka", None),
        ("Search engine", "Hosting: can be self-hosted", "Algolia", False),
        ("Cache or key-value store", "Not this: JVM", "Memcached", True),
    ],
)
def test_only_the_catalogues_own_option_passes_or_fails(topic, statement, name, is_met):
    topic = shipped(topic)
    ruling = MustHaveRule.read(statement, topic, None).on_option(name, [topic.used_by(name)])
    assert (ruling and ruling.is_met) is is_met


def test_a_choice_that_no_option_has_a_field_for_is_not_offered():
    bare = CatalogueTopic(
        "Styles", "design_pattern", ("Which style?",), (CatalogueOption("Layers", "Tiers."),)
    )
    assert [each.statement for each in must_haves.for_topic(bare)] == ["Not this: Layers"]


def test_a_topics_own_must_have_fails_just_what_it_lists():
    for topic in files.shipped():
        for usual in topic.must_haves:
            rule = MustHaveRule.read(usual.says[0], topic, library.compare)
            failing = {each.name for each in topic.options if rule.on(each).is_met is False}
            assert failing == set(usual.fails), usual.says[0]


def test_another_platform_is_offered_where_the_platform_is_the_question():
    asked = Query("We are on AWS. Should we move to another cloud provider?")
    shelf = offers.for_brief(shipped("Cloud provider"), asked, library.compare)
    assert "Microsoft Azure" in [each.name for each in shelf.allowed]


def test_offers_put_the_teams_platform_first_and_what_is_ruled_out_last():
    asked = Query(
        "Which queue?", details=("We run Kubernetes",), must_haves=("Licence: open source",)
    )
    shelf = offers.for_brief(TOPIC, asked, library.compare)
    assert [each.entry.name for each in shelf.offers] == ["Runny", "Poddy", "Cloudy", "Hosty"]
    on_azure = offers.for_brief(TOPIC, Query("Which queue on Azure?"), library.compare)
    assert [each.name for each in on_azure.allowed] == ["Hosty", "Runny", "Poddy", "Cloudy"]
