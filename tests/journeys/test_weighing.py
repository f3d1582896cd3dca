"""The comparison by keyboard, a discussion, and a private what-if, in real browsers."""

from playwright.sync_api import expect


def test_one_member_scores_by_keyboard_and_another_proposes_weights(team, person):
    ada = person("Ada").sign_up(team.link)
    max_ = person("Max").sign_up(ada.invite("member"))
    ada.start_decision("Which broker?")
    for name in ("Kafka", "Kinesis"):
        ada.add_option(name)
    ada.tab("Compare")

    for option, scores in ((1, "9 8 7 5 9"), (2, "7 8 7 9 8")):
        ada.page.locator(f"#column-head-{option}").press("ArrowDown")
        for score in scores.split():
            ada.page.keyboard.type(f"{score} Because")
            ada.page.keyboard.press("Enter")
    ada.sees("Kafka leads with 78.5")
    ada.page.keyboard.type("12\n")
    ada.sees("Start with the score: 0 to 10.")
    ada.page.keyboard.press("Escape")

    # Max's half-typed concern outlives Ada's comment.
    max_.visit(f"{ada.page.url}1/")
    max_.open("Comment, or raise a concern")
    max_.fill({"Comment": "@Ada, who **runs** it?"})
    ada.visit(max_.page.url)
    ada.open("Comment, or raise a concern")
    ada.fill({"Comment": "We know this one."})
    ada.press("Post it")
    max_.sees("We know this one.")
    max_.page.get_by_label("It is a concern").check()
    max_.press("Post it")
    ada.sees("@Ada, who runs it?")
    ada.sees("1 concern")
    ada.page.keyboard.press("Escape")

    max_.page.keyboard.press("Escape")
    max_.follow("How sure is it?")
    max_.sees("Too close to call: “Kafka” comes first")
    max_.page.get_by_label("Cost", exact=True).press("End")
    expect(max_.page.locator("#reranked li").first).to_contain_text("Kinesis")
    ada.sees("Kafka leads with 78.5")

    max_.press("Propose them to the team")
    ada.follow("See what they would change")
    ada.press("Adopt them")
    max_.sees("“Kinesis” gets most from Cost")
