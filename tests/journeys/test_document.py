import base64
import io
import zipfile

from playwright.sync_api import expect

from branchwise.formats import markdown
from decisions.web.presenters.adr import html
from tests.support.document_tab import PNG, edit, write

CONTEXT = """We approve 4,000 invoices a month. See [the audit](https://example.com/audit).

## Today

| Step | Days |
|---|---|
| Check | 3 |

<b>Raw</b> HTML stays text."""
DROP = """(field, [name, encoded]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([Uint8Array.from(atob(encoded), (c) => c.charCodeAt())], name));
  field.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def on_the_example(team, person):
    ada = person("Ada").sign_up(team.link)
    max_ = person("Max", width=390).sign_up(ada.invite("member"))
    ada.follow("Decisions")
    ada.press("Open the example")
    ada.wait_for_room()
    ada.tab("Document")
    max_.visit(ada.page.url)
    return ada, max_


def test_two_people_write_at_once_and_neither_loses_a_word(team, person):
    ada, max_ = on_the_example(team, person)
    field = edit(max_, "context", "What Max wrote")
    max_.requested.clear()

    write(ada, "requirements", "Answers within a second")
    write(ada, "against-2", "It costs **$1,300** a month.")
    expect(max_.page.locator("#part-requirements")).to_have_text("Answers within a second")
    expect(max_.page.locator("#option-2 strong")).to_have_text("$1,300")
    write(ada, "context", CONTEXT)
    expect(max_.page.locator("#part-context")).to_contain_text("4,000 invoices")
    expect(field).to_be_focused()
    expect(field).to_have_value("What Max wrote")
    assert not [url for url in max_.requested if "/document/" in url]

    context = ada.page.locator("#part-context")
    expect(context.get_by_role("link", name="the audit")).to_be_visible()
    expect(context.get_by_role("heading", name="Today")).to_be_visible()
    expect(context.get_by_role("cell", name="Check")).to_be_visible()
    expect(context).to_contain_text("<b>Raw</b>")

    max_.press("Save")
    expect(max_.page.locator("#edit-context blockquote")).to_contain_text("4,000 invoices")
    expect(field).to_have_value("What Max wrote")
    max_.press("Save")
    expect(context).to_contain_text("What Max wrote")


def test_a_new_leader_does_not_take_away_what_is_being_written_about_the_old(team, person):
    ada, max_ = on_the_example(team, person)
    leader = ada.page.locator("#document").get_attribute("data-option")
    field = edit(ada, "consequences", "Nights on call.")

    [token] = [each["value"] for each in max_.context.cookies() if each["name"] == "csrftoken"]
    parking = max_.page.url.replace("document/", f"options/{leader}/park/")
    max_.page.request.post(parking, form={"reason": "Slow"}, headers={"X-CSRFToken": token})
    expect(max_.page.locator("#document")).not_to_have_attribute("data-option", leader)
    write(max_, "requirements", "Answers within a second")
    expect(ada.page.locator("#part-requirements")).to_have_text("Answers within a second")
    expect(field).to_be_focused()
    expect(field).to_have_value("Nights on call.")


def test_a_dropped_picture_is_shown_to_the_room_and_goes_into_the_zip(team, person):
    ada, max_ = on_the_example(team, person)
    field = edit(ada, "context", "The flow:")
    field.evaluate(DROP, ["flow.svg", base64.b64encode(b"<svg/>").decode()])
    ada.sees("That is not a PNG, JPEG, GIF or WebP picture.")
    field.evaluate(DROP, ["order flow.png", base64.b64encode(PNG).decode()])
    expect(ada.page.locator("#previewed-context img")).to_be_visible()
    ada.press("Save")

    picture = max_.page.locator("#part-context").get_by_alt_text("order flow")
    expect(picture).to_have_js_property("naturalWidth", 1)
    ada.open("More")
    bundle = zipfile.ZipFile(io.BytesIO(ada.download("Zip with attachments")))
    assert PNG in [bundle.read(name) for name in bundle.namelist() if name.startswith("pictures/")]

    max_.visit(max_.page.url.replace("/document/", "/tree/0/"))
    picture = max_.page.locator(".panel").get_by_alt_text("order flow")
    picture.evaluate("picture => picture.width = 3000")
    assert picture.bounding_box()["width"] < max_.page.locator(".panel").bounding_box()["width"]


def test_a_comparison_of_six_options_wraps_to_fit_a_laptop(team, person):
    ada = person("Ada", width=1280).sign_up(team.link)
    ada.follow("Decisions")
    ada.press("Open the example")
    ada.wait_for_room()
    ada.tab("Document")
    names = ["Next.js", "Docusaurus 2", "MkDocs", "Gatsby", "VuePress", "Eleventy"]
    row = ["Can be customised freely", *["Partly: with a plugin of our own"] * 6]
    comparison = ada.page.locator("#part-comparison")
    table = html(markdown.table(["Compared on", *names], [row]))
    # Beside its sidebar, an accepted record is narrower than a draft.
    comparison.evaluate(
        "(part, html) => { part.innerHTML = html; part.style.width = '44rem' }", table
    )
    assert comparison.locator("table").evaluate("table => table.scrollWidth <= table.clientWidth")
