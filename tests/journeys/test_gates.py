"""Heuristics and approvals in real browsers, with a real worker, mail server and webhook."""

from playwright.sync_api import expect

from tests.support.inboxes import chat_server, link_in, text_of
from tests.support.instances import eventually


def open_the_example(ada):
    """Its leader has had no vote."""
    ada.press("Open the example")
    ada.wait_for_room()
    return ada


def test_an_admin_changes_a_weight_sees_its_effect_and_publishes(team, person):
    ada = open_the_example(person("Ada").sign_up(team.link))
    ada.decide("vote")
    ada.press_and_arrive("Open the vote")
    ada.page.get_by_role("radio").first.check()
    ada.press("Cast my vote")
    ada.sees("1 of 1 voted")
    ada.press("Close the vote")
    ada.sees("comes first")

    ada.edit_criteria("Decision readiness")
    trial = {"The option's total": 80, "Team support": 100, "The share of must-haves met": 100}
    trial |= {"Breadth of comparison": "100%", "The share of scores from people": 0}
    ada.fill(trial, inside="#trial")
    ada.sees("It would say APPROVE")
    checked = ada.page.get_by_role("group", name="The share of scores from people")
    checked.get_by_role("slider").press("End")
    ada.sees("It would say REVIEW")
    expect(checked).to_contain_text("52.6% of the score")

    # A new veto, built as a sentence, with a mistake on the way.
    ada.press("3. Vetoes")
    ada.press("Add a veto condition")
    rule = ada.page.locator("#section-3").get_by_role("group", name="Rule 3")
    rule.get_by_role("combobox", name="Fact").select_option(label="Breadth of comparison")
    rule.get_by_label("Value").fill("half")
    expect(rule).to_contain_text("“half” is not a percentage")
    rule.get_by_label("Value").fill("0")
    expect(rule).to_contain_text("This can never hold")
    # The correction cannot be sent until after a reload.
    ada.page.route("**/*", lambda r: r.abort() if r.request.method == "POST" else r.continue_())
    rule.get_by_label("Value").fill("50")
    ada.sees("The server cannot be reached")
    ada.page.reload()
    ada.page.unroute("**/*")
    expect(rule.get_by_label("Value")).to_have_value("50")
    rule.get_by_role("button", name="As text").press("Enter")
    expect(rule.get_by_role("button", name="As a sentence")).to_be_focused()
    ada.press("Next step")
    expect(ada.page.get_by_role("button", name="4. Decision tree")).to_be_focused()

    ada.press("Review and publish")
    ada.sees("When “Breadth of comparison” is under 50%: VETO.")
    ada.sees("1 of 1 decision would get another verdict")
    ada.press("Publish version 2")
    ada.sees("Version 2 is published")


def test_a_stakeholder_on_a_phone_waives_a_veto_asks_and_approves_by_link(team, person):
    with chat_server() as chat:
        ada = open_the_example(person("Ada").sign_up(team.link))
        decision = ada.page.url
        # The example mails nobody, so it is made an ordinary decision.
        team.host.execute(
            "UPDATE decisions_decision SET is_example = false WHERE id = %s",
            int(decision.split("/")[4]),
        )
        ada.settings("Gates and heuristics")
        ada.page.locator("li").filter(has_text="Operations").get_by_role("button").click()
        ada.fill({"Approvers": "Gil <gil@example.com>"})
        ada.press("Save the gate")
        readiness = ada.page.locator("li").filter(has_text="readiness")
        readiness.get_by_role("button", name="Switch off").click()
        ada.follow("Notifications")
        ada.fill({"Webhook address": chat.url})
        ada.press("Add the webhook")
        ada.sees("127.0.0.1")
        # As if the operator had added it, since the chat server is on loopback.
        team.host.execute(
            "UPDATE accounts_webhook SET may_be_private = true WHERE team_id = %s", team.id
        )
        ada.press("Send a test")
        eventually(lambda: chat.texts)

        ada.visit(decision)
        ada.decide("propose")
        ada.page.get_by_label("Has a named team agreed to run it?").select_option("no")
        ada.press("Save the answers")
        ada.sees("Operations would say VETO")
        ada.press("Submit the proposal")
        ada.sees("Operations said VETO")

        mail = team.mailbox.wait_for("gil@example.com")
        gil = person("Gil", width=390)
        gil.page.goto(link_in(mail))
        gil.sees("Nobody has agreed to run it.")
        gil.fill({"Why do you waive it?": "My team will run it."})
        gil.press("Waive the veto")
        ada.sees("Gil waived the veto on")
        ada.sees("It needs 1 approval")

        gil.open("Ask")
        gil.fill({"What do you need to know?": "When does it go live?"})
        gil.press("Send the question")
        ada.fill({"Your answer": "In March."})
        ada.press("Send the answer")
        mail = team.mailbox.wait_for("gil@example.com", "answered your question")
        assert "In March." in text_of(mail)
        # Two taps: the mail's button, and the signature.
        gil.page.goto(link_in(mail))
        gil.sees("In March.")
        gil.press("Approve and sign")
        gil.sees("Accepted")
        ada.sees("Gil approved it")
        ada.sees("(by link)")
        assert gil.page.evaluate("document.documentElement.scrollWidth") == 390
