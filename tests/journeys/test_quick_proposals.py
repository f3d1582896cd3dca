"""A quick proposal from the home page to its end, with mail from a real server."""

from playwright.sync_api import expect

from tests.support.inboxes import link_in, text_of

TITLE = "Format our Python with Ruff"
COUNT_CLICKS = """
    addEventListener("click", () => { sessionStorage.clicks = Number(sessionStorage.clicks) + 1 });
"""


def propose(author):
    """From the home page, in at most three fields and two clicks."""
    author.context.add_init_script(COUNT_CLICKS)
    author.follow("Decisions")
    author.page.wait_for_url("**/teams/*/")
    author.page.evaluate("sessionStorage.clicks = 0")
    author.follow("Quick proposal")
    expect(author.page.get_by_label("I propose to")).to_be_focused()
    author.fill({"I propose to": TITLE, "Because": "It replaces three tools."})
    expect(author.page.locator("main :is(input, textarea, select):visible")).to_have_count(3)
    author.press("Propose it")
    author.page.wait_for_url("**/decide/")
    author.wait_for_room()
    assert author.page.evaluate("sessionStorage.clicks") == "2"


def open_mail(team, reader, subject):
    mail = team.mailbox.wait_for(f"{reader.name}@example.com", subject)
    reader.visit(link_in(mail))
    return text_of(mail)


def let_its_day_pass(team):
    team.host.execute(
        "UPDATE decisions_quickproposal SET accepts_at = now() "
        "WHERE decision_id IN (SELECT id FROM decisions_decision WHERE team_id = %s)",
        team.id,
    )


def test_an_unopposed_one_is_accepted_on_its_day(team, person):
    ada = person("Ada", zone="Asia/Tokyo").sign_up(team.link)
    max_ = person("Max", width=390, zone="Asia/Kolkata").sign_up(ada.invite("member"))
    propose(ada)
    ada.sees("23:59 UTC+9")

    mail = open_mail(team, max_, "Ada asks whether you object")
    assert "It replaces three tools." in mail and "20:29 UTC+5:30" in mail
    max_.sees("20:29 UTC+5:30")

    let_its_day_pass(team)
    ada.follow("Read the ADR")
    ada.sees("Ada proposed this, and asked Max. It was accepted without objection.")
    assert "without objection" in open_mail(team, max_, "Accepted")


def test_an_opposed_one_stops_and_grows_into_a_full_decision(team, person):
    ada = person("Ada").sign_up(team.link)
    max_ = person("Max", width=390).sign_up(ada.invite("member"))
    sam = person("Sam", width=390).sign_up(ada.invite("stakeholder"))
    propose(ada)

    open_mail(team, max_, "Ada asks whether you object")
    max_.open("Object")
    max_.fill({"What is your objection?": "It reorders our imports."})
    max_.press("Object and stop the clock")
    ada.sees("The clock is stopped.")
    assert "It reorders our imports." in text_of(team.mailbox.wait_for("ada@example.com"))

    ada.open("Edit it")
    ada.fill({"Because": "It replaces three tools, and leaves imports alone."})
    ada.press("Save and tell them")
    max_.sees("leaves imports alone")
    assert "stays stopped" in open_mail(team, max_, "Ada changed the proposal")

    ada.press("Grow it into a full decision")
    ada.page.wait_for_url("**/document/")
    for kept in (TITLE, "leaves imports alone", "It reorders our imports.", "Open concern"):
        ada.sees(kept)
    expect(max_.page.locator(".tabs a")).to_have_count(4)
    # His page has become the Decide tab without a load, and a written review may follow.
    expect(max_.page.locator("[rel=stylesheet][href$='written_review.css']")).to_have_count(1)
    team.mailbox.wait_for("max@example.com", "Ada grew")

    ada.decide("propose")
    ada.page.get_by_role("radio", name=TITLE).check()
    ada.press("Submit the proposal")
    sam.page.goto(link_in(team.mailbox.wait_for("sam@example.com", "Your answer is needed")))
    sam.press("Approve and sign")
    ada.follow("Read the ADR")
    ada.sees("Max raised a concern")
    expect(ada.page.locator("#document")).not_to_contain_text("without objection")


def test_one_under_a_veto_gate_waits_for_a_waiver_and_a_signature(team, person):
    ada = person("Ada").sign_up(team.link)
    sam = person("Sam", width=390).sign_up(ada.invite("stakeholder"))
    ada.settings("Gates and heuristics")
    security = ada.page.locator("[id^=heuristic-]").filter(has_text="sensitive data")
    security.get_by_role("button", name="Switch on").click()
    ada.sees("Exempt quick proposals")
    propose(ada)

    for fact, answer in {
        "sensitive_data": "yes",
        "encrypted": "yes",
        "least_privilege": "no",
    }.items():
        ada.page.locator(f"select[name='fact-1-{fact}']").select_option(answer)
    ada.press("Save the answers")
    ada.sees("It is vetoed.")

    sam.page.goto(link_in(team.mailbox.wait_for("sam@example.com", "You can waive a veto")))
    let_its_day_pass(team)
    sam.fill({"Why do you waive it?": "It only runs on laptops."})
    sam.press("Waive the veto")
    ada.sees("Nobody has objected, but it waits for approval.")
    sam.press("Approve and sign")
    ada.follow("Read the ADR")
    ada.sees("It was accepted without objection.")
    ada.sees("It only runs on laptops.")
