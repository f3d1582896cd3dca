import io
import json
from datetime import date, timedelta

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.support.document_tab import edit
from tests.support.records import madr, nygard

FILES = {
    "0001-use-cron.md": nygard(1, "Use cron", "Superseded by [2. A queue](queues/0002-a-queue.md)"),
    "queues/0002-a-queue.md": madr("A queue for orders") + "\n![The flow](../img/flow.svg)\n",
    "img/flow.svg": (
        '<svg xmlns="http://www.w3.org/2000/svg" width="900" height="90">'
        '<script>alert(1)</script><rect width="900" height="90" style="fill: teal"/></svg>'
    ),
    "template.md": "# {title}\n\n## Status\n",
}


def write_files(parent):
    folder = parent / "adr"
    for name, text in FILES.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def add_trigger(person):
    person.open("Add a trigger")
    person.fill({"What to watch": "Queue depth", "Threshold": 1000, "Unit": "messages"})
    person.press("Add it")
    expect(person.page.locator("#new-trigger")).not_to_have_attribute("open", "")
    person.sees("Queue depth is above 1000 messages for 7 days")


def correct_a_title_and_undo_it(person):
    person.follow("Import")
    corrected = FILES["0001-use-cron.md"].replace("1. Use cron", "1. Use crond") + "\nIt held.\n"
    person.upload("Or a zip, or some files", "0001-use-cron.md", corrected.encode())
    person.press("Preview")
    person.sees("It replaces the text of 1. Use cron")
    expect(person.page.locator("ins")).to_contain_text(["Use crond", "It held."])
    # As if the answer took ten minutes.
    person.page.evaluate(
        "() => { AbortSignal.timeout = (ms) => (ms < 600_000 ? AbortSignal.abort() : null) }"
    )
    person.press("Import them")
    person.sees("1. Use crond")
    person.follow("Import")
    person.page.once("dialog", lambda dialog: dialog.accept())
    person.page.get_by_role("button", name="Undo").first.click()
    person.sees("Removed: 0. Restored: 1.")
    person.follow("Log")


def test_a_folder_is_imported_searched_and_its_record_comes_back_for_review(
    team, server, person, tmp_path
):
    team.use_model(server)
    ada = person("Ada").sign_up(team.link)
    ada.follow("Import an ADR folder")
    ada.page.get_by_label("A folder").set_input_files(write_files(tmp_path))
    ada.press("Preview")
    ada.sees("2 new, 0 changed, 0 already here, 1 skipped")
    ada.sees("adr/queues/0002-a-queue.md")
    ada.press("Import them")
    correct_a_title_and_undo_it(ada)
    ada.follow("Map")
    expect(ada.page.locator(".map .edge")).to_have_count(1)
    ada.follow("Timeline")
    ada.sees("May 2021")
    ada.fill({"Search the log": "why not kafak?"})
    ada.press("Search")
    ada.sees("nobody can run it at night")
    # A question that cannot be sent is nothing that she has to save.
    ada.page.route("**/log/answer/", lambda route: route.abort())
    with ada.page.expect_event("requestfailed", lambda each: each.method == "POST"):
        ada.page.goto(ada.page.url.replace("timeline/", ""))
    ada.page.wait_for_event("requestfailed", lambda each: each.method == "POST")
    expect(ada.page.locator("#unsaved")).to_be_hidden()
    ada.follow("2. A queue for orders")
    expect(ada.page.get_by_alt_text("The flow")).to_have_js_property("naturalWidth", 900)

    add_trigger(ada)
    for days_ago in (8, 1):
        day = date.today() - timedelta(days=days_ago)
        ada.open("Add a reading")
        ada.fill({"Reading": 1500, "Taken on": day})
        ada.press("Add the reading")
        ada.sees(f"1500 messages on {day}")
    ada.follow("Decisions")
    ada.follow("Revisit it")
    ada.press("Open a successor")
    expect(ada.page.locator("#part-context")).to_contain_text("What has changed")

    ada.tab("Tree")
    expect(ada.node("RabbitMQ")).to_be_visible()
    ada.tab("Document")
    ada.choose({"Read the draft for": "Kafka"})
    ada.sees("This draft is for “Kafka”")
    edit(ada, "why", "We now have **night cover**.")
    ada.page.locator("#preview-why summary").click()
    expect(ada.page.locator("#previewed-why strong")).to_have_text("night cover")
    ada.press("Save")
    expect(ada.page.locator("#part-why")).to_contain_text("We now have night cover.")
    ada.page.locator("#triggers > summary").click()
    add_trigger(ada)
    ada.page.locator("#checklist > summary").click()
    ada.page.locator("#checklist li", has_text="It has 1.").locator("summary").click()
    ada.fill({"Why it does not apply": "One is all we can measure."})
    ada.press("Waive")
    ada.sees("Ada: One is all we can measure.")
    ada.open("More")
    ada.follow("Read as: MADR 4")
    ada.sees("Pros and Cons of the Options")
    assert b"# Use Kafka\n\n## Context and Problem Statement" in ada.download("Download the ADR")


def test_going_back_shows_a_record_as_it_is_now(team, person):
    ada = person("Ada").sign_up(team.link)
    ada.page.goto(f"{ada.page.url}log/")
    ada.follow("Record a past decision")
    ada.page.locator("[name=title]").fill("Keep cron")
    ada.page.locator("[name=choice]").fill("Cron")
    ada.page.locator("[name=rationale]").fill("It works.")
    ada.page.locator("[name=title]").press("Enter")
    ada.open("Add an addendum")
    ada.page.locator("#addendum-text").fill("It still works.")
    ada.press("Add the addendum")
    addendum = ada.page.locator("article").get_by_text("It still works.")
    expect(addendum).to_be_visible()
    ada.follow("Decisions")
    ada.sees("Quick proposal")
    ada.page.go_back()
    expect(addendum).to_be_visible()


def test_a_record_prints_without_the_pages_controls(team, person):
    ada = person("Ada").sign_up(team.link)
    ada.press("Open the example")
    ada.wait_for_room()
    ada.tab("Document")
    ada.open("More")
    ada.follow("Page to print")
    ada.sees("Print, or save as PDF")
    pages = PdfReader(io.BytesIO(ada.page.pdf(format="Letter"))).pages
    printed = "".join("".join(each.extract_text() for each in pages).split())
    assert "Meilisearch" in printed and "saveasPDF" not in printed


def test_a_dry_run_reads_a_folder_without_services(running):
    write_files(running.folder)
    dry = running.command("import_adrs", "adr", "--dry-run", "--json")
    assert [(e["file"], e["superseded_by"]) for e in json.loads(dry.stdout)] == [
        ("0001-use-cron.md", 2),
        ("queues/0002-a-queue.md", None),
    ]
    assert "Skipped template.md" in dry.stderr and not (running.data / "postgres").exists()


def test_a_folder_that_is_missing_is_named(running):
    missing = running.command("import_adrs", "nowhere")
    assert (missing.returncode, "nowhere" in missing.stderr) == (2, True)


@pytest.fixture
def imported(team, tmp_path):
    assert "New: 2." in team.command("import_adrs", write_files(tmp_path)).stderr
    return team


def test_an_export_imports_as_nothing_new_and_repeats_its_bytes(imported, tmp_path):
    imported.command("export_adrs", tmp_path / "one").check_returncode()
    assert "Already in the log: 2." in imported.command("import_adrs", tmp_path / "one").stderr
    imported.command("export_adrs", tmp_path / "two").check_returncode()
    one, two = (
        {str(p.relative_to(root)): p.read_bytes() for p in root.rglob("*") if p.is_file()}
        for root in (tmp_path / "one", tmp_path / "two")
    )
    assert one == two
    assert sorted(one) == [
        *(".adr-dir", ".log4brains.yml"),
        *("docs/adr/0001-use-cron.md", "docs/adr/0002-a-queue-for-orders.md"),
        "docs/adr/assets/0002/flow.svg",
    ]


def test_an_edit_to_an_export_is_not_overwritten_and_can_be_previewed(imported, tmp_path):
    out = tmp_path / "out"
    imported.command("export_adrs", out).check_returncode()
    edited = out / "docs/adr/0001-use-cron.md"
    edited.write_text(edited.read_text() + "\nIt held.\n")
    refused = imported.command("export_adrs", out)
    assert (refused.returncode, f"{edited.name} differs" in refused.stderr) == (1, True)
    assert "+ It held." in imported.command("import_adrs", out, "--preview").stderr


def test_an_import_is_undone_by_the_number_that_is_listed(imported):
    number = imported.command("undo_import").stdout.split()[0]
    assert "Removed: 2." in imported.command("undo_import", number).stdout
