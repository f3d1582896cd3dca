"""From question to ADR in real browsers, against a real worker."""

from playwright.sync_api import expect

QUESTION = "Which broker should carry order events?"


def test_two_members_and_a_stakeholder_take_a_decision_from_question_to_adr(team, server, person):
    server.scores = {"Kafka": 8, "Kinesis": 7, "JetStream": 9, "Outbox table": 6}
    server.results = {"JetStream": "fail"}
    team.use_model(server)
    ada = person("Ada").sign_up(team.link)
    max_ = person("Max").sign_up(ada.invite("member"))
    sam = person("Sam", width=390).sign_up(ada.invite("stakeholder"))

    # An admin makes the gate ask for more than a split vote.
    ada.edit_criteria("Decision readiness")
    ada.page.get_by_role("group", name="Team support").get_by_label("Value").fill("0.75")
    ada.press("Review and publish")
    ada.press("Publish version 2")
    ada.sees("Version 2 is published")

    # Frame
    ada.follow("Decisions")
    ada.follow("New decision")
    ada.fill({"Question": QUESTION})
    ada.press("Start")
    ada.fill({"New must-have": "Replays seven days"})
    ada.press("Add must-have")
    ada.sees("Replays seven days")
    ada.page.get_by_label("Weight").first.fill("130")
    ada.press("Save")
    ada.sees("65%")

    # Explore: Max adds an option while the model is still thinking.
    ada.tab("Tree")
    max_.visit(ada.page.url)
    expect(ada.page.locator("#presence li")).to_have_count(2)
    server.hold_after(0)
    ada.open("Explore with the model")
    ada.press("Start the search")
    max_.sees("Proposing options")
    max_.add_option("Outbox table")
    expect(ada.node("Outbox table")).to_contain_text("Not scored yet")
    server.release()
    for each in (ada, max_):
        each.sees("Search finished")
        expect(each.node("Kafka")).to_contain_text("80 (estimate) · Leading")
        expect(each.node("JetStream")).to_contain_text("Fails a must-have")

    max_.select("Outbox table")
    max_.open("Park")
    max_.fill({"Why park it?": "Too slow"})
    max_.press("Park it")
    expect(ada.node("Outbox table")).to_contain_text("Parked")
    max_.press("Restore")
    expect(ada.node("Outbox table")).not_to_contain_text("Parked")

    # Compare: Max's score changes the leader on Ada's matrix.
    ada.tab("Compare")
    ada.sees("Kafka leads with 80")
    max_.select("Kinesis")
    max_.fill({"Fit: your score": 10, "Fit: your reason": "Nothing to run"})
    max_.press("Save my scores")
    ada.sees("Kinesis leads with 89.5")

    # Vote
    ada.decide("vote")
    max_.tab("Decide")
    ada.choose({"Until it closes, people see": "all"})
    ada.press("Open the vote")
    max_.page.get_by_role("radio", name="Kafka").check()
    max_.fill({"Why?": "We know it"})
    max_.press("Cast my vote")
    ada.sees("Max chose “Kafka”")
    ada.page.get_by_role("radio", name="Kinesis").check()
    ada.press("Cast my vote")
    max_.sees("2 of 2 voted")

    # Gate
    ada.decide("propose")
    ada.fill({"Why this one?": "We have no platform team."})
    ada.press("Submit the proposal")
    ada.sees("Decision readiness said REVIEW")
    sam.page.reload()
    sam.follow("Answer the proposal")
    sam.sees("Team support is 0.50, under 0.75")
    sam.sees("Max chose “Kafka”")
    sam.press("Approve and sign")
    ada.sees("Sam approved it")

    # Record
    max_.follow("Read the ADR")
    adr = max_.download("Download the ADR").decode()
    assert adr.startswith(f"# 1. {QUESTION}\n\n- Status: accepted")
    for said in ("We choose “Kinesis”", "Fit: 10 (Max). Nothing to run", "Sam approved proposal 1"):
        assert said in adr
    max_.open("More")
    assert b"Kinesis" in max_.download("Tree SVG")
    assert b"Kinesis" in max_.download("Tree DOT")
    assert max_.download("Tree PNG").startswith(b"\x89PNG")
    assert max_.download("Tree PDF").startswith(b"%PDF")


def test_one_person_with_no_model_goes_the_whole_way_by_hand(team, person):
    ada = person("Ada").sign_up(team.link)
    ada.start_decision(QUESTION)
    for name, score in {"Kafka": 8, "Kinesis": 6}.items():
        ada.add_option(name)
        ada.select(name)
        for field in ada.page.get_by_label("your score").all():
            field.fill(str(score))
        ada.press("Save my scores")
        expect(ada.node(name)).to_contain_text(f"{score}0")

    ada.follow("Compare options")
    ada.follow("Go to the review")
    ada.press("Open the vote")
    ada.page.get_by_role("radio", name="Kafka").check()
    ada.press("Cast my vote")
    ada.sees("1 of 1 voted")
    ada.press("Close the vote")
    ada.sees("“Kafka” comes first")
    ada.follow("Propose an option")
    ada.press("Submit the proposal")
    ada.sees("Decision readiness said APPROVE")
    ada.press("Record it now")
    ada.follow("Read the ADR")

    assert "We choose “Kafka”" in ada.download("Download the ADR").decode()
