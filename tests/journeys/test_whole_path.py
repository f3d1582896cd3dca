"""From question to ADR in real browsers, against a real worker."""

from playwright.sync_api import expect

from tests.support.document_tab import write

QUESTION = "Which broker should carry order events?"


def ask(person, options):
    person.follow("Decisions")
    person.follow("New decision")
    person.fill({"Question": QUESTION, "Options you have in mind": options})
    person.press("Start")
    person.page.wait_for_url("**/document/")
    person.wait_for_room()


def argue(person, option, side, text):
    person.select(option)
    person.fill({f"A reason {side}": text})
    person.press(f"Add the reason {side}")
    expect(person.page.locator(".panel li").filter(has_text=text)).to_be_visible()


def status(person):
    return person.page.locator("#decision-status")


def test_two_members_and_a_stakeholder_take_a_decision_from_question_to_adr(team, server, person):
    server.scores = {"Kafka": 8, "Kinesis": 7, "JetStream": 9, "Outbox table": 6}
    server.results = {"JetStream": "fail"}
    team.use_model(server)
    ada = person("Ada").sign_up(team.link)
    max_ = person("Max").sign_up(ada.invite("member"))
    sam = person("Sam", width=390).sign_up(ada.invite("stakeholder"))

    # An admin makes the gate ask for more than a split vote.
    ada.edit_criteria("Decision readiness")
    ada.page.get_by_role("group", name="Team support").get_by_label("Value").fill("75")
    ada.press("Review and publish")
    ada.press("Publish version 2")
    ada.sees("Version 2 is published")

    # Document
    ask(ada, "Outbox table")
    write(ada, "context", "Nine services poll [one table](https://example.com/orders).")
    write(ada, "requirements", "Replays seven days")
    ada.tab("Compare")
    ada.choose({"Replays seven days": "must_haves"})
    ada.press("Use these requirements")
    expect(ada.page.locator("#labels")).to_contain_text("Replays seven days")

    # Tree: Max gives a reason while the model is still thinking.
    ada.tab("Tree")
    max_.visit(ada.page.url)
    expect(ada.page.locator("#presence li")).to_have_count(2)
    server.hold_after(0)
    ada.open("Advanced")
    ada.press("Start exploring")
    argue(max_, "Outbox table", "against", "Polling adds five seconds.")
    expect(ada.node("Outbox table")).to_contain_text("Polling adds")
    server.release()
    for each in (ada, max_):
        expect(each.node("Kafka")).to_contain_text("80")
        expect(each.node("JetStream")).to_contain_text("must-have")
        each.sees("finished")
    argue(max_, "Kafka", "against", "It needs three brokers, at $900 a month.")

    # Compare: Max's score changes the leader for Ada.
    ada.tab("Compare")
    ada.sees("Kafka leads with 80")
    max_.select("Kinesis")
    max_.open("Give your own scores")
    scores = {"Fit: your score": 10, "Operability: your score": 10}
    max_.fill(scores | {"Operability: your reason": "Nothing to run"})
    max_.press("Save my scores")
    ada.sees("Kinesis leads with 86.5")

    # Decide
    ada.decide("vote")
    ada.open("Advanced")
    ada.choose({"Until it closes, people see": "all"})
    ada.press_and_arrive("Open the vote")
    expect(status(max_)).to_have_text("Voting")
    max_.tab("Decide")
    max_.page.get_by_role("radio", name="Kafka").check()
    max_.fill({"Why?": "We know it"})
    max_.press("Cast my vote")
    ada.sees("Max chose “Kafka”")
    ada.page.get_by_role("radio", name="Kinesis").check()
    ada.press("Cast my vote")
    max_.sees("2 of 2 voted")

    ada.decide("propose")
    ada.fill({"Why this one?": "We have no platform team."})
    ada.press("Submit the proposal")
    expect(status(max_)).to_have_text("Waiting for approval")
    sam.page.reload()
    sam.sees("Waiting for Sam to answer")
    sam.follow("Answer the proposal")
    sam.sees("Team support is 50%, under 75%")
    sam.sees("Max chose “Kafka”")
    sam.press("Approve and sign")
    expect(status(max_)).to_have_text("Accepted")

    max_.follow("Read the ADR")
    adr = max_.download("Download the ADR").decode()
    assert "- Status: accepted" in adr
    for said in (
        "[one table](https://example.com/orders)",
        "We have no platform team.",
        "Polling adds five seconds.",
        "900 a month",
        "Sam approved",
    ):
        assert said in adr
    max_.open("More")
    assert b"Kinesis" in max_.download("Tree SVG")
    assert b"Kinesis" in max_.download("Tree DOT")
    assert max_.download("Tree PNG").startswith(b"\x89PNG")
    assert max_.download("Tree PDF").startswith(b"%PDF")


def test_one_person_with_no_model_goes_the_whole_way_by_the_next_action(team, person):
    ada = person("Ada").sign_up(team.link)
    ask(ada, "Kafka\nKinesis")
    expect(status(ada)).to_have_text("Draft")

    ada.follow("Explore options")
    ada.wait_for_room()
    for name, score in {"Kafka": 8, "Kinesis": 6}.items():
        ada.select(name)
        ada.open("Give your own scores")
        for field in ada.page.get_by_label("your score").all():
            field.fill(str(score))
        ada.press("Save my scores")
        expect(ada.node(name)).to_contain_text(f"{score}0")
    argue(ada, "Kinesis", "against", "It ties us to one cloud.")

    ada.follow("Compare options")
    ada.follow("Go to the review")
    ada.decide("vote")
    ada.press_and_arrive("Open the vote")
    ada.page.get_by_role("radio", name="Kafka").check()
    ada.press("Cast my vote")
    ada.sees("1 of 1 voted")
    ada.press("Close the vote")
    ada.follow("Make the proposal")
    ada.press("Submit the proposal")
    ada.press("Record it now")
    ada.follow("Read the ADR")
    assert "It ties us to one cloud." in ada.download("Download the ADR").decode()

    ada.fill({"Search or ask the log": "Why not Kinesis?"})
    ada.page.keyboard.press("Enter")
    expect(ada.page.locator("#records")).to_contain_text("It ties us to one cloud.")
