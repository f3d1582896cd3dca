import re
from datetime import date

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from decisions.log.search import Filters, RecordSearch
from tests.support import quick
from tests.support.cast import browser_of
from tests.support.records import accepted, found, imported, madr, nygard

FILES = {
    "0001-a.md": nygard(1, "Use PostgreSQL", text="Kafka was never in question."),
    "0002-b.md": madr("A queue for orders"),
    "0003-c.md": nygard(3, "Sécurité des données", "Proposed", "2022-01-02"),
    "0004-d.md": nygard(4, "認証方式を統一する", text="Мы выбрали Keycloak."),
    "0005-e.md": nygard(5, "Write it in C++", text="Kubernetes runs it."),
}


@pytest.fixture
def log(cast):
    imported(cast, {"0001-a.md": nygard(1, "Kafka elsewhere")}, cast.other_team)
    return imported(cast, FILES)


@pytest.mark.parametrize(
    ("asked", "numbers"),
    [
        ("Why not Kafka?", [2, 1]),
        ("why didn't we use kafka for orders", [2]),
        ("kakfa", [2, 1]),
        ("kafta", [2, 1]),
        ("kubernets", [5]),
        ("kubbernetis", [5]),
        ("postgres", [1]),
        ("queues", [2]),
        ("securite DONNEES", [3]),
        ("pöstgresql", [1]),
        ("認証", [4]),
        ("выбрали", [4]),
        ("c++", [5]),
        ("ADR-0003", [3]),
        ("cassandra", []),
        ("'); & | ! :* \\", []),
    ],
)
def test_a_search_forgives_slips_accents_and_the_words_of_a_question(cast, log, asked, numbers):
    assert found(cast, asked) == numbers


@pytest.mark.parametrize(
    ("asked", "first"),
    [
        ("Why not Kafka?", 1),
        ("Why wasn’t Kafka chosen?", 1),
        ("What speaks against Kafka?", 1),
        ("Why RabbitMQ rather than Kafka?", 1),
        ("Why not RabbitMQ instead of Kafka?", 2),
        ("Why Kafka and not RabbitMQ?", 2),
        ("Why Kafka?", 2),
        ("Why not Pulsar?", 3),
    ],
)
def test_why_not_leads_with_the_record_that_turned_it_down(cast, asked, first):
    chose_it = madr("Kafka for Kafka Streams").replace('option: "RabbitMQ"', 'option: "Kafka"')
    files = {
        "0001-a.md": madr("A queue for orders"),
        "0002-b.md": chose_it,
        "0003-c.md": nygard(3, "Move to Pulsar", "Rejected"),
        "0004-d.md": nygard(4, "Pulsar for alerts", text="Pulsar is here, and Pulsar works."),
    }
    imported(cast, files)
    assert found(cast, asked)[0] == first


def test_a_record_shows_no_status_or_date_that_it_lacks_and_keeps_its_front_matter_aside(cast):
    text = "---\nnav_order: 7\n---\n# Keep one clock\n\nIt is UTC.\n\n## Context\n\nWe have two.\n"
    (record,), reader = imported(cast, {"0007-a.md": text}), browser_of(cast.viewer)
    shown, _, aside = reader.get(record.get_absolute_url()).text.partition('id="record-sidebar"')
    pages = shown + reader.get(f"/teams/{cast.team.pk}/log/").text
    assert "It is UTC." in shown and "nav_order: 7" in aside
    assert not re.search("unknown|No status|No date|Notes|nav_order", pages)
    assert "nav_order: 7" in reader.get(reverse("logged_file", args=[record.pk])).text


def test_a_question_that_no_record_holds_whole_finds_those_with_some_of_its_words(cast, log):
    url, reader = f"/teams/{cast.team.pk}/log/", browser_of(cast.viewer)
    page = reader.get(url, {"q": "who runs the queue ourselves on kubernetes these days?"}).text
    assert "A queue for orders" in page and "Write it in C++" in page
    assert "Use PostgreSQL" not in page
    assert "No record matches" in reader.get(url, {"q": "cassandra scylla"}).text


def test_a_choice_that_only_repeats_the_title_is_left_out(cast, log):
    quick.after_its_day(quick.start(cast))
    page = browser_of(cast.viewer).get(f"/teams/{cast.team.pk}/log/").text
    assert quick.TITLE in page and f"chose {quick.TITLE}" not in page
    assert "chose RabbitMQ" in page


def test_each_point_against_an_imported_option_keeps_its_line(cast):
    imported(cast, {"0001-a.md": madr("A queue") + "- Bad, because it is dear\n"})
    page = browser_of(cast.viewer).get(f"/teams/{cast.team.pk}/log/?q=why+not+kafka").text
    assert "at night<br>Bad, because it is dear" in page


def test_why_not_is_answered_for_an_imported_record_and_for_one_of_ours(cast, log):
    accepted(cast, scores={"Pulsar": 8, "Kafka": 6})
    page = browser_of(cast.viewer).get(f"/teams/{cast.team.pk}/log/?q=why+not+kafak").text
    assert page.count("Why not Kafka?</strong>") == 2
    assert "nobody can run it at night" in page and "It was judged weaker on Fit" in page
    assert "Also searched for: kafka." in page


@pytest.mark.parametrize(
    ("filters", "numbers"),
    [
        ({"status": "proposed"}, [3]),
        ({"tag": "events"}, [2]),
        ({"person": "Ada"}, [6, 2]),
        ({"type": "technology_selection"}, [6]),
        ({"since": date(2021, 5, 6), "until": date(2022, 1, 2)}, [3, 2]),
        ({"q": "kafka", "person": "Lin"}, [2]),
    ],
)
def test_filters_narrow_it(cast, log, filters, numbers):
    accepted(cast)
    assert found(cast, **filters) == numbers


def test_pages_go_on_from_matching_titles_to_matching_text(cast):
    titled = {f"{n:04}-a.md": nygard(n, f"Cache {n}") for n in (1, 2, 3)}
    others = {f"{n:04}-a.md": nygard(n, f"Other {n}", text="A cache.") for n in (4, 5)}
    imported(cast, titled | others)
    search = RecordSearch(cast.team.pk, Filters("cache"))
    pages = [search.page(number, size=2) for number in (1, 2, 3)]
    assert [[hit.record.number for hit in each.hits] for each in pages] == [[3, 2], [1, 5], [4]]
    assert [each.has_next for each in pages] == [True, True, False]


@pytest.mark.parametrize("view", ["", "log/", "log/?q=kafka", "log/timeline/", "log/measures/"])
def test_a_longer_log_takes_no_more_queries(cast, view):
    reader, counts = browser_of(cast.member), []
    for size in (3, 40):
        imported(cast, {f"{n:04}-a.md": madr(f"Queue {n}") for n in range(1, size)})
        reader.get(f"/teams/{cast.team.pk}/")
        with CaptureQueriesContext(connection) as queries:
            assert reader.get(f"/teams/{cast.team.pk}/{view}").status_code == 200
        counts.append(len(queries))
    assert counts[0] == counts[1]


def test_a_mistaken_filter_is_named_and_the_rest_apply(cast, log):
    url = f"/teams/{cast.team.pk}/log/?since=01/02/2021&status=proposed&page=-1&tag=%00"
    page = browser_of(cast.viewer).get(url).text
    assert "Enter a valid date" in page and "Sécurité" in page and "PostgreSQL" not in page


def test_the_timeline_goes_by_date_and_the_map_shows_only_what_relates(cast, log):
    ended = nygard(
        6, "<b>Old</b> \\N", "Superseded by [1. Use PostgreSQL](0001-a.md)", "2019-01-02"
    )
    imported(cast, {"0006-f.md": ended})
    reader, url = browser_of(cast.viewer), f"/teams/{cast.team.pk}/log/"
    timeline = reader.get(f"{url}timeline/").text
    months = ["January 2022", "May 2021", "March 2020", "January 2019"]
    assert sorted(months, key=timeline.index) == months
    drawn = reader.get(f"{url}map/").text.partition("<svg")[2]
    assert "1. Use PostgreSQL" in drawn and "Sécurité" not in drawn and "<b>" not in drawn


def test_an_excerpt_of_a_table_leaves_out_its_rule(cast):
    imported(
        cast, {"0001-a.md": nygard(1, "Pay", text="| Plan | Price |\n|---|---|\n| Gold | 9 |")}
    )
    (hit,) = RecordSearch(cast.team.pk, Filters("gold")).page().hits
    assert hit.excerpt == "Plan | Price · Gold | 9"
