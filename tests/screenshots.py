"""The manual's screenshots. `scripts/screenshots` runs this, and `scripts/test` does not."""

from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.support.browser import Person, launch

IMAGES = Path(__file__).parents[1] / "docs" / "images"
# Two stand side by side in the README, so they are narrow, and their text is large at half width.
HALF, WHOLE = {"width": 1040, "height": 800}, {"width": 1280, "height": 850}


def take(person, name):
    page = person.page
    page.mouse.move(0, 0)
    page.wait_for_selector("#toasts > *", state="detached")
    page.evaluate("document.getElementById('tour')?.remove()")
    page.screenshot(path=IMAGES / f"{name}.png", animations="disabled")


def test_the_example_is_taken_from_its_tree_to_its_signature(running):
    running.environment = {"HF_ENDPOINT": running.url}
    with sync_playwright() as playwright, launch(playwright) as browser:
        ada = Person(browser, "Ada").sign_up(running.start(), team="Platform")
        max_ = Person(browser, "Max").sign_up(ada.invite("member"))
        sam = Person(browser, "Sam", width=390).sign_up(ada.invite("stakeholder"))
        ada.follow("Decisions")
        ada.press("Open the example")
        ada.wait_for_room()
        playing = ada.page.url
        signed(ada)
        ada.visit(playing)
        max_.visit(playing)
        compare(ada)
        review(ada, max_)
        approve(ada, sam)


def hide_tour(person):
    person.page.locator("#tour").evaluate("banner => banner.remove()")


def signed(ada):
    ada.press("See how it ended")
    ada.sees("Ruth Example")
    ada.page.set_viewport_size(HALF)
    ada.tab("Tree")
    take(ada, "tree")
    ada.tab("Document")
    ada.sees("Last year's sale peaked")
    hide_tour(ada)
    ada.page.locator("#adr").evaluate(
        "sheet => scrollBy(0, sheet.getBoundingClientRect().top - 16)"
    )
    take(ada, "document")
    ada.page.set_viewport_size(WHOLE)


def compare(ada):
    ada.tab("Compare")
    hide_tour(ada)
    take(ada, "compare")
    ada.tab("Tree")
    ada.follow("give Fit more weight")
    ada.page.get_by_role("slider", name="Fit", exact=True).fill("60")
    hide_tour(ada)
    take(ada, "weights")
    ada.press("Reset")


def review(ada, max_):
    ada.tab("Decide")
    ada.press("Start the meeting")
    max_.visit(ada.page.get_by_label("Link to this meeting").input_value())
    ada.press("Next: blind vote")
    ada.press("Open the vote")
    votes = {
        ada: ("PostgreSQL with trigram", "We already run it, and back it up."),
        max_: ("Meilisearch", "We would write the facets ourselves."),
    }
    for each, (option, reason) in votes.items():
        each.page.get_by_role("radio", name=option).check()
        each.fill({"Why?": reason})
        each.press("Cast my vote")
    ada.sees("2 of 2 voted")
    ada.press("Close the vote, and go on")
    ada.sees("We would write the facets ourselves.")
    ada.page.get_by_text("Link and QR code").click()
    take(ada, "review")


def approve(ada, sam):
    ada.press("Outcome")
    ada.page.get_by_role("radio", name="PostgreSQL with trigram").check()
    ada.fill({"Why this one?": "It needs no new service, and forgives typing mistakes."})
    ada.press("Submit the proposal")
    ada.sees("Minutes of review 1")
    sam.page.reload()
    sam.follow("Answer the proposal")
    take(sam, "approval")
