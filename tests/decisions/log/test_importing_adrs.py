import io
import zipfile
from datetime import date

from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils.encoding import force_bytes

from branchwise.formats.adrs import files, writer
from branchwise.formats.adrs import reader as adr_reader
from decisions.log import actions, exporter, importer
from decisions.models import Original, Record
from tests.support.cast import at_once, browser_of
from tests.support.records import accepted, found, imported, madr, nygard, read

OLD = nygard(4, "Use MySQL", "Superseded by [9. Use PostgreSQL](0009-use-postgresql.md)")
NEW = nygard(9, "Use PostgreSQL", day="2020-06-07")
PAIR = {"0004-use-mysql.md": OLD, "0009-use-postgresql.md": NEW}


def facts(team):
    names = ("number", "title", "status", "recorded_on", "deciders", "tags", "aliases")
    return list(team.records.order_by("number").values_list(*names, "successor__number"))


def test_files_keep_their_numbers_and_new_records_go_on_from_the_last(cast):
    old, new = imported(cast, PAIR)
    assert (old.number, old.status, old.successor, old.recorded_on) == (
        4,
        "superseded",
        new,
        date(2020, 3, 4),
    )
    assert old.originals.get().text == OLD
    assert accepted(cast).number == 10


def test_a_missing_or_taken_number_gets_the_next_and_keeps_its_old_name(cast):
    imported(cast, PAIR)
    others = {"web/0004-use-react.md": nygard(4, "Use React"), "20210506-queue.md": madr("A queue")}
    assert [(e.number, e.aliases) for e in imported(cast, others)[2:]] == [
        (10, ["0004-use-react"]),
        (11, ["20210506-queue"]),
    ]


def test_a_successor_is_found_in_its_own_folder_though_its_number_was_taken(cast):
    imported(cast, {"0009-logs.md": nygard(9, "Keep logs")})
    old, _, new = imported(cast, PAIR)
    assert (old.successor, new.number, new.title) == (new, 10, "Use PostgreSQL")


def test_a_successor_that_comes_in_a_later_import_is_linked(cast):
    imported(cast, {"0004-use-mysql.md": OLD})
    old, new = imported(cast, PAIR)
    assert old.successor == new


def test_files_that_supersede_each_other_make_no_cycle(cast):
    back = nygard(9, "Use PostgreSQL", "Superseded by [4. Use MySQL](0004-use-mysql.md)")
    records = imported(cast, {**PAIR, "0009-use-postgresql.md": back})
    assert sum(each.successor is not None for each in records) == 1


def test_importing_again_adds_nothing_whatever_the_folder_or_line_ends(cast):
    files = {**PAIR, "queue.md": madr("A queue")}
    before = imported(cast, files)
    again = {f"docs/adr/{name}": text.replace("\n", "\r\n") for name, text in files.items()}
    assert imported(cast, again) == before
    assert Original.objects.count() == 3


def test_two_imports_at_once_make_each_record_once(committed_cast):
    cast = committed_cast
    assert at_once(lambda: imported(cast, PAIR), lambda: imported(cast, PAIR)) == [None, None]
    assert Record.objects.count() == 2


def test_an_edited_file_updates_its_record_and_both_versions_are_kept(cast):
    imported(cast, {"0001-a.md": nygard(1, "Use Redis", "Proposed")})
    (record,) = imported(cast, {"0001-a.md": nygard(1, "Use Redis", text="Sessions need it.")})
    assert (record.status, record.originals.count(), found(cast, "sessions")) == (
        "accepted",
        2,
        [1],
    )
    page = browser_of(cast.viewer).get(record.get_absolute_url()).text
    assert page.index("Version 2, imported on") < page.index("Version 1, imported on")


def test_an_old_file_does_not_undo_what_was_done_in_the_log(cast):
    (record,) = imported(cast, {"0009-use-postgresql.md": NEW})
    actions.set_status(
        actor=cast.admin, record_id=record.pk, status="deprecated", successor=None, why="Gone."
    )
    assert imported(cast, {"0009-use-postgresql.md": NEW})[0].status == "deprecated"


def test_an_export_repeats_its_bytes_and_imports_as_the_same_log(cast):
    imported(cast, {**PAIR, "queue.md": madr("A queue")})
    record = accepted(cast, question='Which "queue" for <b>5 * 3</b> teams?')
    actions.add_addendum(actor=cast.member, record_id=record.pk, text="It has been quiet.")
    archive = browser_of(cast.viewer).get(f"/teams/{cast.team.pk}/log/adrs.zip").content
    assert archive == writer.zipped(exporter.folder(cast.team))
    assert "docs/adr/assets/0011/tree.svg" in zipfile.ZipFile(io.BytesIO(archive)).namelist()

    before = facts(cast.team)
    copy = imported(cast, {"adrs.zip": archive}, cast.other_team)[-1]
    assert facts(cast.other_team) == before
    assert ([e.name for e in copy.considered], copy.choice) == (
        ["Kafka", "Kinesis", "SQS"],
        "Kafka",
    )
    assert {each.fate for each in importer.plan(cast.team.pk, read({"a.zip": archive}))} == {
        "known"
    }


def test_the_reference_folders_survive_the_log(cast, reference):
    everything = adr_reader.read(files.from_path(reference / "adrs"))
    importer.store(actor=None, team_id=cast.team.pk, reading=everything)
    imported(cast, exporter.folder(cast.team), cast.other_team)
    assert len(facts(cast.team)) == 62
    assert facts(cast.other_team) == facts(cast.team)
    reader = browser_of(cast.viewer)
    for record in cast.team.records.all():
        page = reader.get(record.get_absolute_url()).text
        assert "<img" not in page[page.index("<article") :], record


def test_the_preview_names_each_file_and_stores_nothing_until_it_is_confirmed(cast):
    files = {
        **PAIR,
        "template.md": "# {title}\n\n## Status\n",
        "0005-broken.md": b"\x89PNG\x01\x02" * 9,
    }
    uploads = [SimpleUploadedFile(name, force_bytes(text)) for name, text in files.items()]
    max_ = browser_of(cast.member)
    url = max_.post(f"/teams/{cast.team.pk}/log/import/", {"files": uploads})["HX-Redirect"]
    page = max_.get(url).text
    assert all(name in page for name in files)
    assert not Record.objects.exists()
    assert browser_of(cast.admin).post(url).status_code == 404

    max_.post(url)
    assert found(cast) == [9, 4]


def test_a_confirmed_upload_is_emptied_and_never_imported_again(cast):
    name, text = next(iter(PAIR.items()))
    max_, upload = browser_of(cast.member), SimpleUploadedFile(name, force_bytes(text))
    url = max_.post(f"/teams/{cast.team.pk}/log/import/", {"files": upload})["HX-Redirect"]
    log = max_.post(url)["HX-Redirect"]
    assert max_.post(url, {"as_new": name})["HX-Redirect"] == log
    assert "already been imported" in max_.get(log).text
    assert (Record.objects.count(), cast.team.uploads.get().reading) == (1, "")


def test_a_broken_zip_is_refused_with_its_name(cast):
    upload = SimpleUploadedFile("adrs.zip", b"PK\x03\x04 and no more")
    reply = browser_of(cast.member).post(f"/teams/{cast.team.pk}/log/import/", {"files": upload})
    assert (reply.status_code, "adrs.zip" in reply.text) == (422, True)


def test_an_imported_page_draws_its_options_follows_its_links_and_runs_no_markup(cast):
    more = "\n<script>x</script> ![p](http://elsewhere.test/p.png) [4](0004-use-mysql.md)\n"
    old, _, record = imported(cast, {**PAIR, "queue.md": madr("A queue") + more})
    reader = browser_of(cast.viewer)
    page = reader.get(record.get_absolute_url()).text
    assert "<script>x" not in page and "elsewhere.test" not in page
    assert "Kafka</text>" in page
    link = f"/teams/{cast.team.pk}/log/find/?file=0004-use-mysql.md"
    assert f'<a href="{old.get_absolute_url()}">4</a>' in page
    assert reader.get(link).url == old.get_absolute_url()


def test_a_link_into_another_log_is_not_taken_for_our_record_of_that_number(cast):
    ours = accepted(cast)
    theirs = "[ADR 1](https://git.example.test/platform/adr/0001-central-auth.md)"
    files = {
        "0002-a.md": nygard(2, "Use OIDC", f"Accepted\n\nSupersedes {theirs}"),
        "0003-b.md": nygard(3, "Use LDAP", f"Superseded by {theirs}"),
        "0004-c.md": nygard(4, "Use cron", "Superseded by [ADR 1](0001-use-kafka.md)"),
    }
    assert [each.successor for each in imported(cast, files)] == [None, None, None, ours]


def test_a_number_that_was_unclear_at_first_is_not_guessed_by_a_second_import(cast):
    imported(cast, PAIR)
    files = {"0004-use-react.md": nygard(4, "Use React", "Superseded by ADR-9")}
    assert [imported(cast, files)[-1].successor for _ in range(2)] == [None, None]


def test_an_older_export_or_a_corrected_file_does_not_undo_what_was_done_since(cast):
    (record,) = imported(cast, {"0009-use-postgresql.md": NEW})
    ids = {"actor": cast.admin, "record_id": record.pk}
    actions.add_addendum(text="It has been quiet.", **ids)
    older = exporter.folder(cast.team)
    actions.set_status(status="deprecated", successor=None, why="Gone.", **ids)
    (after,) = imported(cast, older)
    assert (after.status, after.body, after.originals.count()) == ("deprecated", record.body, 1)

    (after,) = imported(cast, {"0009-use-postgresql.md": NEW.replace("We do it", "We do so")})
    assert (after.status, "We do so" in after.body) == ("deprecated", True)


def test_an_export_beside_the_files_that_it_came_from_makes_no_duplicates(cast):
    files = {"docs/adr/20210506-queue.md": madr("A queue"), "docs/adr/009-pg.md": NEW}
    before = imported(cast, files)
    repository = files | exporter.folder(cast.team)
    assert imported(cast, repository) == before

    for text in ("We do so", "We did so"):
        repository["docs/adr/009-pg.md"] = NEW.replace("We do it", text)
        for _ in range(2):
            after = imported(cast, repository)
            assert after == before and text in after[0].body


def test_another_folders_record_of_the_same_name_does_not_overwrite_ours(cast):
    billing = "Invoices must add up to the cent, so we need transactions across several tables."
    maps = "Couriers look for the nearest depot, and PostGIS answers that without a second store."

    def load(day, text):
        files = {"0002-use-postgresql.md": nygard(2, "Use PostgreSQL", day=day, text=text)}
        return [(each.number, text in each.body) for each in imported(cast, files)]

    load("2019-01-02", billing)
    assert load("2023-04-05", maps) == [(2, False), (3, True)]
    assert load("2024-06-07", f"{maps} It still does.") == [(2, False), (3, True)]


def test_an_imported_page_hides_comments_but_not_what_stands_beside_them(cast):
    more = "\n<!-- a\n\nhint --><b>Beside</b>\n\n`<!-- code -->` <!-- hint -->\n\n<!-- <i>Open\n"
    text = nygard(1, "Use cron", more=more).replace("Date:", "An opening.\n\nDate:")
    (record,) = imported(cast, {"0001-a.md": text})
    page = browser_of(cast.viewer).get(record.get_absolute_url()).text
    article = page[page.index("<article") : page.index("</article>")]
    assert "added on export" not in article and "hint" not in article
    for shown in ("&lt;b&gt;Beside", "&lt;!-- code --&gt;", "&lt;i&gt;Open"):
        assert shown in article
