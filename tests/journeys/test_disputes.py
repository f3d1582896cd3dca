"""A must-have that people dispute, from their answers to the decider's ruling."""

from playwright.sync_api import expect

RACKS = "It runs in our own racks"


def test_a_dispute_keeps_an_option_out_until_the_decider_rules(team, person):
    ada = person("Ada").sign_up(team.link)
    max_ = person("Max", width=390).sign_up(ada.invite("member"))
    ada.start_decision("Which broker?")
    for name in ("Alpha", "Beta"):
        ada.add_option(name)
    ada.tab("Compare")
    ada.follow("Edit the rows")
    ada.page.locator("#must-haves [name=statement]:visible").fill(RACKS)
    ada.press("Add must-have")
    ada.sees(RACKS)
    panel = ada.page.url.replace("rows/", "1/")
    for each, answer, reason in ((max_, "fail", "No licence"), (ada, "pass", "I ran it there")):
        each.visit(panel)
        each.choose({f"{RACKS}: your answer": answer})
        each.fill({f"{RACKS}: your reason": reason})
        each.press("Save my scores")
        each.sees("Your scores are saved.")

    max_.sees("It counts as not met until they agree, or Ada rules in writing.")
    expect(max_.page.get_by_text("Rule on it")).to_have_count(0)
    ada.decide("propose")
    ada.sees("Alpha cannot win for now.")
    ada.follow("See their answers")
    ada.open("Rule on it")
    ada.fill({"Why? It goes into the ADR.": "The licence is signed."})
    ada.press("It is met")
    max_.sees("Ada ruled that it is met: The licence is signed.")
    expect(ada.page.locator("#column-1")).to_contain_text("Met, by ruling")
