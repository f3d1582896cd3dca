"""Two people vote on the tree at once: one on the drawing, and one in a phone's outline."""

import pytest
from playwright.sync_api import expect

from tests.support.instances import eventually


@pytest.fixture
def voters(team, person):
    ada = person("Ada").sign_up(team.link)
    pia = person("Pia", width=390).sign_up(ada.invite("member"))
    ada.follow("Decisions")
    ada.press("Open the example")
    ada.wait_for_room()
    ada.tab("Tree")
    pia.visit(ada.page.url)
    return ada, pia


def open_round(ada, kind, visibility="nothing"):
    ada.decide("vote")
    ada.open("Advanced")
    ada.choose({"Kind of vote": kind, "Until it closes, people see": visibility})
    ada.press_and_arrive("Open the vote")
    ada.tab("Tree")


def buttons(voter):
    return voter.page.locator(".card-vote:visible")


def button(voter, choice):
    return buttons(voter).and_(voter.page.locator(f'[data-choice="{choice}"]'))


def card(voter, number):
    return voter.page.locator(f'[data-option="{number}"]:visible')


def options(voter):
    expect(buttons(voter).first).to_be_visible()
    return [each.get_attribute("data-choice") for each in buttons(voter).all()]


def is_saved(voter):
    expect(voter.page.locator("#ballot-bar > .vote-counted")).to_be_visible()
    expect(voter.page.locator("#my-vote [data-pending]")).to_have_count(0)


def test_a_blind_pick_is_marked_only_for_its_voter_and_revealed_on_the_cards(voters):
    ada, pia = voters
    open_round(ada, "pick")
    first, second, *_ = options(ada)
    ada.press("Zoom out")
    own, box = card(ada, second).bounding_box(), button(ada, second).bounding_box()
    assert own["x"] < box["x"] < box["x"] + box["width"] < own["x"] + own["width"]
    assert own["y"] < box["y"] < box["y"] + box["height"] < own["y"] + own["height"]

    fetched = len(ada.requested)
    button(pia, second).click()
    ada.sees("1 of 2 voted")
    assert ada.requested[fetched:] == []
    expect(button(pia, second)).to_have_attribute("aria-pressed", "true")
    expect(button(ada, second)).to_have_attribute("aria-pressed", "false")
    expect(card(ada, second)).to_contain_text("On the ballot")

    with ada.fetching_no_page():
        with ada.next_write() as write:
            button(ada, first).click()
            ada.sees("Sending…")
            expect(button(ada, first)).to_contain_text("Your vote")
            write().continue_()
        is_saved(ada)

        # The cards go back to the vote that counts.
        with ada.next_write() as write:
            button(ada, second).click()
            write().fulfill(status=429, body="Too fast.")
        ada.sees("Too fast.")
        expect(button(ada, first)).to_contain_text("Your vote")
        expect(button(ada, second)).to_have_attribute("aria-pressed", "false")
        expect(button(ada, second)).to_be_focused()

        ada.press("Abstain")
        ada.sees("You abstain")
        expect(buttons(ada).filter(has_text="Your vote")).to_have_count(0)
        button(ada, second).press("Enter")
        is_saved(ada)
    expect(button(ada, second)).to_be_focused()
    # Back brings the page as it was first loaded, with an empty ballot.
    ada.tab("Compare")
    ada.page.go_back()
    expect(button(ada, second)).to_contain_text("Your vote")
    ada.page.reload()
    expect(button(ada, second)).to_contain_text("Your vote")
    expect(button(ada, first)).to_have_attribute("aria-pressed", "false")

    # A page of hers that is open elsewhere shows the vote that counts.
    ada.wait_for_room()
    elsewhere = ada.context.new_page()
    elsewhere.goto(ada.page.url)
    elsewhere.wait_for_selector("#room[data-connected]", state="attached")
    for choice in (first, second):
        elsewhere.locator(f'.card-vote:visible[data-choice="{choice}"]').click()
        expect(button(ada, choice)).to_contain_text("Your vote")

    # So does one whose socket was down just then.
    sockets = []
    elsewhere.route_web_socket("**/live/*", lambda each: sockets.append(each))
    elsewhere.reload()
    eventually(lambda: elsewhere.evaluate("true") and sockets)
    with elsewhere.expect_response(elsewhere.url):
        sockets[0].close(code=1013)
    button(ada, first).click()
    is_saved(ada)
    eventually(lambda: elsewhere.evaluate("true") and sockets[1:])
    sockets[1].connect_to_server()
    mark = elsewhere.locator(f'.card-vote:visible[data-choice="{first}"]')
    expect(mark).to_contain_text("Your vote")
    elsewhere.close()
    button(ada, second).click()
    is_saved(ada)

    ada.press("Close the vote")
    for each in voters:
        expect(card(each, second)).to_contain_text("2 of 2 votes")
        expect(card(each, first)).to_contain_text("0 of 2 votes")
        expect(buttons(each)).to_have_count(0)
    ada.tab("Decide")
    expect(card(ada, second)).to_contain_text("2 of 2 votes")


def test_a_show_of_hands_is_ranked_card_by_card_and_moves_the_cards_of_the_room(voters):
    ada, pia = voters
    open_round(ada, "rank", visibility="all")
    first, second, third, *_ = options(ada)
    for choice in (first, third, second, first):
        button(ada, choice).click()
    is_saved(ada)
    expect(button(ada, third)).to_contain_text("Your no. 1")
    expect(button(ada, second)).to_contain_text("Your no. 2")
    expect(card(pia, second)).to_contain_text("Place 2 in the vote")
    expect(card(pia, third)).to_contain_text("Place 1 in the vote")
    options(pia)
    fetched = len(pia.requested)
    button(ada, third).click()
    expect(card(pia, second)).to_contain_text("Place 1 in the vote")
    assert pia.requested[fetched:] == []
    expect(card(ada, second)).to_contain_text("Place 1 in the vote")
    bars = [
        card(ada, each).locator('[fill="var(--muted)"]:is(polygon)') for each in (second, third)
    ]
    assert [each.evaluate("bar => Math.round(bar.getBBox().width)") for each in bars] == [96, 0]


def test_a_block_on_a_card_asks_for_its_reason_and_a_score_opens_its_cells(voters):
    ada, pia = voters
    open_round(ada, "consent")
    button(ada, "agree").click()
    button(pia, "block").click()
    expect(pia.page.get_by_label("Why?")).to_be_focused()
    pia.sees("Not sent yet")
    pia.page.keyboard.type("Nobody can run it.\n")
    ada.sees("2 of 2 voted")
    ada.press("Close the vote")
    pia.sees("1 agrees, 1 blocks")

    open_round(ada, "score")
    last = options(ada)[-1]
    button(ada, last).click()
    cell = ada.page.locator(f'[name^="score_{last}_"]').first
    expect(cell).to_be_focused()
    cell.select_option("9")
    ada.press("Cast my vote")
    expect(button(ada, last)).to_contain_text("Scored 1 of")
    pia.sees("1 of 2 voted")


def test_a_page_that_a_blind_vote_hid_works_once_the_vote_closes(team, person):
    ada = person("Ada").sign_up(team.link)
    ada.press("Open the example")
    ada.wait_for_room()
    open_round(ada, "pick")
    hidden = ada.context.new_page()
    hidden.goto(ada.page.url.replace("/tree/", "/matrix/analysis/"))
    expect(hidden.get_by_text("Hidden during the blind vote")).to_be_visible()
    ada.press("Close the vote")
    expect(hidden.locator("#what-if output").first).to_contain_text("%")
