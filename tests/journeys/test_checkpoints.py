"""An early checkpoint, answered in a hurry and over a bad connection."""

from playwright.sync_api import expect

WORKFLOWS = "How many workflows does it touch?"


def uncovered(locator):
    """Playwright's own check that nothing lies over it."""
    locator.click(trial=True)


def test_nothing_passes_a_checkpoint_or_is_refused_unseen(team, person):
    ada = person("Ada").sign_up(team.link)
    max_ = person("Max", width=390).sign_up(ada.invite("member"))
    unsaved = max_.page.locator("#unsaved")

    # On a phone, an option's panel fills the screen.
    ada.start_decision("Which queue?")
    ada.add_option("Kafka")
    max_.visit(ada.page.url.replace("tree/", "compare/1/"))
    max_.context.set_offline(True)
    max_.page.locator(".own-answer input").first.fill("7")
    max_.press("Save my scores")
    uncovered(unsaved.get_by_role("button", name="Send it now"))
    uncovered(max_.page.get_by_role("button", name="Save my scores"))
    max_.context.set_offline(False)
    max_.sees("Your scores are saved.")

    ada.settings("Gates and heuristics")
    ada.page.locator("li").filter(has_text="Scope complexity").get_by_role("button").click()
    ada.fill({"Approvers": "Max"})
    ada.press("Save the gate")
    ada.sees("from Max")
    ada.start_decision("Which cache?")
    ada.decide("propose")
    ada.page.get_by_label(WORKFLOWS).fill("3")
    ada.page.get_by_label("How many services").fill("2")
    ada.page.get_by_label("Has the team built").select_option("yes")
    ada.press("Save the answers")
    ada.sees("Scope complexity would say APPROVE")

    # “Go on” is still on offer beside an answer that is wrong, and then beside one that vetoes.
    ada.page.get_by_label(WORKFLOWS).fill("lots")
    ada.press("Go on")
    ada.sees("This was not done")
    ada.page.get_by_label(WORKFLOWS).fill("54")
    ada.press("Go on")
    ada.sees("Scope complexity said VETO")

    # A signature waits for the connection, and the proposal is withdrawn meanwhile.
    max_.visit(ada.page.url)
    max_.fill({"Why do you waive it?": "It is mostly one workflow."})
    max_.press("Waive the veto")
    max_.sees("Approve and sign")
    max_.context.set_offline(True)
    max_.press("Approve and sign")
    max_.sees("The server cannot be reached")
    ada.sees("Max waived the veto")
    ada.press("Withdraw")
    ada.sees("Withdrawn")
    max_.context.set_offline(False)
    expect(max_.page.get_by_role("heading", name="Your answer")).to_have_count(0)
    expect(unsaved).to_contain_text("Approve and sign")
    expect(unsaved.locator("[data-problem]")).to_contain_text("Nothing was done")
