import pytest

from catalogue import files, library, offering
from catalogue.matching import Asked
from catalogue.rulings import Rule
from catalogue.topics import Entry, Hosting, Licence, MustHave, Topic

SAAS = Entry("Hosty", "A service.", hosting=Hosting.MANAGED, licence=Licence.PROPRIETARY)
OWN = Entry("Runny", "A server.", hosting=Hosting.SELF_HOSTED, licence=Licence.OPEN_SOURCE)
ON_AWS = Entry("Cloudy", "A queue.", hosting=Hosting.MANAGED, needs=("AWS",))
OPERATOR = Entry("Poddy", "An operator.", needs=("Kubernetes",), aliases=("event sourcing",))
EVERY = (SAAS, OWN, ON_AWS, OPERATOR)
REPLAY = MustHave(("Consumers can replay events",), ("replay",), ("Cloudy",), ("Hosty",))
TOPIC = Topic("Queues", "technology_selection", ("Which queue?",), EVERY, must_haves=(REPLAY,))


def shipped(name):
    return next(each for each in files.shipped() if each.topic == name)


def answers(statement):
    rule = Rule.read(statement, TOPIC, library.compare)
    return {each.name: ruling.is_met for each in EVERY if (ruling := rule.on(each))}


@pytest.mark.parametrize(
    ("statement", "failing"),
    [
        ("Everything runs on premises", {"Hosty", "Cloudy"}),
        ("Data may not go to any service that we do not host ourselves", {"Hosty", "Cloudy"}),
        ("Queries never leave our own AWS account", {"Hosty"}),
        ("It must be a managed service", {"Runny"}),
        ("Nothing self-hosted", {"Runny"}),
        ("Open source only", {"Hosty"}),
        ("Azure only", {"Cloudy"}),
        ("It has to be cloud-agnostic", {"Cloudy"}),
        ("The team may not adopt Kubernetes in any form, managed or otherwise", {"Poddy"}),
        ("No k8s", {"Poddy"}),
        ("The CTO has vetoed Hosty and Runny", {"Hosty", "Runny"}),
        ("Poddy is off the table", {"Poddy"}),
        ("Must be hosted on premises", {"Hosty", "Cloudy"}),
        ("Data never leaves our own servers", {"Hosty", "Cloudy"}),
        ("No managed services", {"Hosty"}),
        ("Must not be limited to AWS", {"Cloudy"}),
        ("Self-hosting is not an option", {"Runny"}),
        ("On-prem is not allowed", set()),
        ("Card data must never touch our own servers", set()),
        ("Must federate with our on-premises directory", set()),
        ("It does not have to be open source", set()),
        ("Must be open source or a managed service", set()),
        ("Must have an open-source Python client", set()),
        ("Must support login with Azure AD", set()),
        ("Must export to BigQuery", set()),
        ("Replay is not required", set()),
        ("No Runny unless it is fully managed", set()),
        ("We cannot do without Runny", set()),
        ("No outage when a third-party service is down", set()),
        ("We must be able to replay a week of events", {"Cloudy"}),
        ("Six engineers on AWS, with no platform team", set()),
        ("We cannot leave AWS", set()),
        ("No downtime when Kubernetes is upgraded", set()),
        ("Nothing may be lost if Runny restarts", set()),
    ],
)
def test_a_must_have_rules_out_only_what_it_says(statement, failing):
    assert {name for name, is_met in answers(statement).items() if is_met is False} == failing


def test_it_passes_doubts_or_stays_silent():
    replay = answers("We must be able to replay a week of events")
    assert replay == {"Hosty": None, "Runny": True, "Cloudy": False, "Poddy": True}
    assert answers("Security signs off") == {}


@pytest.mark.parametrize(
    ("statement", "name", "is_met"),
    [
        ("No Kubernetes", "Amazon EKS with Karpenter", False),
        ("No Kubernetes", "Containers without Kubernetes", None),
        ("We will not use Redux", "Redux Toolkit", False),
        ("It must be a managed service", "Self-hosted Anything", False),
        ("No new database", "Database-backed queue", None),
    ],
)
def test_a_name_can_fail_an_option_that_the_catalogue_lacks(statement, name, is_met):
    ruling = Rule.read(statement, None, library.compare).on_option(name, [])
    assert (ruling and ruling.is_met) is is_met


@pytest.mark.parametrize(
    ("topic", "statement", "name", "is_met"),
    [
        ("Primary database", "No MySQL", "PostgreSQL", True),
        ("Primary database", "No MySQL", "Relational database (PostgreSQL)", None),
        ("Primary database", "No Postgres", "PostgreSQL", False),
        ("Primary database", "Everything runs on premises", "MongoDB Atlas", None),
        ("Cache or key-value store", "No Redis", "Valkey", None),
        ("Cache or key-value store", "No Redis", "Redis or Valkey", None),
        ("Cache or key-value store", "No Redis", "Redis", False),
        ("Message broker", "No Kafka", "Kafka with a schema registry", False),
    ],
)
def test_an_option_is_not_taken_for_its_relative(topic, statement, name, is_met):
    topic = shipped(topic)
    rule = Rule.read(statement, topic, library.compare)
    ruling = rule.on_option(name, [topic.used_by(name)])
    assert (ruling and ruling.is_met) is is_met


def test_a_refusal_is_not_read_as_its_opposite():
    rule = Rule.read("We will not run Kafka ourselves", shipped("Message broker"), library.compare)
    assert rule.restates is None


def test_a_topics_own_must_have_fails_just_what_it_lists():
    for topic in files.shipped():
        for usual in topic.must_haves:
            rule = Rule.read(usual.says[0], topic, library.compare)
            failing = {each.name for each in topic.options if rule.on(each).is_met is False}
            assert failing == set(usual.fails), usual.says[0]


def test_another_platform_is_offered_where_the_platform_is_the_question():
    asked = Asked("We are on AWS. Should we move to another cloud provider?")
    shelf = offering.of(shipped("Cloud provider"), asked, library.compare)
    assert "Microsoft Azure" in [each.name for each in shelf.allowed]


def test_offers_put_the_teams_platform_first_and_what_is_ruled_out_last():
    asked = Asked("Which queue?", details=("We run Kubernetes",), must_haves=("Open source only",))
    shelf = offering.of(TOPIC, asked, library.compare)
    assert [each.entry.name for each in shelf.offers] == ["Runny", "Poddy", "Cloudy", "Hosty"]
    on_azure = offering.of(TOPIC, Asked("Which queue on Azure?"), library.compare)
    assert [each.name for each in on_azure.allowed] == ["Hosty", "Runny", "Poddy"]
