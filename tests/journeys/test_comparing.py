"""From requirements to facts in cells, wide and on a phone."""

from playwright.sync_api import expect

NEEDS = "- Approvals survive a restart\n- Every step is in the audit trail\n- Data stays in the EU"


def test_two_people_compare_by_their_own_requirements(team, person):
    ada = person("Ada").sign_up(team.link)
    max_ = person("Max", width=390).sign_up(ada.invite("member"))
    ada.follow("Decisions")
    ada.follow("New decision")
    ada.fill({"Question": "What runs approvals?"})
    ada.page.locator("[name=requirements]").evaluate("(field, text) => field.value = text", NEEDS)
    ada.page.locator("[name=question]").press("Enter")
    ada.wait_for_room()
    ada.tab("Tree")
    for name in ("Temporal", "A state machine", "Step Functions"):
        ada.add_option(name)
    ada.tab("Compare")
    ada.choose({"Data stays in the EU": "must_haves"})
    ada.press("Use these requirements")
    expect(ada.page.locator("#labels .label")).to_have_count(3)
    ada.follow("Edit the rows")
    ada.open("Add a criterion")
    ada.fill({"Name": "Price", "Unit": "$ a month", "Scores 0 at": "2,000"}, "#new-criterion")
    ada.page.locator("#new-criterion").get_by_label("Measured").select_option("lower")
    ada.press("Add")
    ada.sees("lower is better")
    ada.follow("Back to the comparison")
    ada.wait_for_room()
    max_.visit(ada.page.url)

    # Down a column: a must-have, two requirements and an amount.
    ada.page.locator("#column-head-1").press("ArrowDown")
    ada.page.keyboard.type("y Frankfurt\nyes\npartly: its history is kept for 30 days\n1,300\n")
    temporal = max_.page.locator("#column-1")
    expect(temporal).to_contain_text("$1,300 a month")
    expect(temporal.locator(".score")).to_have_text(["10", "5", "3.5"])
    expect(temporal.get_by_text("Data stays in the EU")).to_be_visible()

    # On a phone, a tap opens the cell.
    max_.page.locator("#column-2 [data-measure]").click()
    max_.page.locator("#cell-fact").fill("$210 a month, on the database that we have")
    max_.page.locator("#cell-score").fill("8 Backups will add to it")
    max_.press("Save")
    expect(ada.page.locator("#column-2 .score")).to_have_text(["?", "?", "8"])
    ada.sees("on the database that we have")
    assert max_.page.evaluate("document.documentElement.scrollWidth") <= 390

    ada.open("Advanced")
    ada.press("Do without totals")
    expect(max_.page.locator(".score, .total")).to_have_count(0)
    max_.sees("Backups will add to it")
