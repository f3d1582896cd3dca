import re

from playwright.sync_api import expect


def test_a_chair_and_three_members_go_from_first_read_to_minutes_and_adr(team, person):
    ada = person("Ada").sign_up(team.link)
    max_, lea, pia = (
        person(name, width=width).sign_up(ada.invite("member"))
        for name, width in {"Max": 1280, "Lea": 1280, "Pia": 390}.items()
    )
    ada.follow("Decisions")
    ada.press("Open the example")
    ada.wait_for_room()
    ada.tab("Decide")
    ada.press("Start the meeting")
    link = ada.page.get_by_label("Link to this meeting").input_value()
    for each in (max_, lea, pia):
        each.visit(link)
        each.page.evaluate("window.wasNeverReloaded = true")
    ada.sees("4 have joined")
    expect(pia.page.get_by_role("timer")).to_contain_text(":")
    projector = ada.context.new_page()
    projector.goto(f"{link}projector/")

    # A blind round of scoring. Lea is offline while it opens.
    lea.context.set_offline(True)
    ada.press("Next: blind vote")
    # The second half of a double click finds the next step's button, and does nothing.
    ada.page.wait_for_selector("#step-vote")
    ada.page.locator("#chair [data-last-step] button").hover()
    ada.page.mouse.down(click_count=2)
    ada.page.mouse.up(click_count=2)
    ada.choose({"Kind of vote": "score"})
    ada.press("Open the vote")
    pia.sees("0 of 4 voted")
    lea.context.set_offline(False)
    for each, score in {ada: 9, max_: 2, lea: 8, pia: 9}.items():
        each.page.locator(".score-fields select").first.select_option(str(score))
        each.press("Cast my vote")
    expect(projector.locator("#ballot-turnout")).to_contain_text("4 of 4 voted")
    assert lea.page.evaluate("window.wasNeverReloaded")

    # A step, a reveal and a score reach Pia by socket alone, and her own vote comes back with one.
    expect(pia.page.get_by_role("button", name="Change my vote")).to_be_visible()
    with pia.fetching_no_page():
        ada.press("What if")
        expect(pia.page.locator("#step-what-if")).to_be_visible()
        ada.press("Blind vote")
        expect(pia.page.locator(".score-fields select").first).to_have_value("9")
        ada.press("Close the vote, and go on")
        pia.sees("People's scores run from 2 to 9.")
        expect(projector.locator("#ballot-tree")).to_contain_text("by the voters' scores")
        ada.press("Next: disputed cells")
        max_.fill({"Your score now, then a reason": "8 I had misread it"})
        max_.press("Score it")
        expect(max_.page.get_by_label("Your score now")).to_be_empty()
        expect(projector.get_by_text("I had misread it")).to_be_visible()
        pia.sees("I had misread it")

    # Max leaves the chair's view, and writes while the tree changes under him.
    max_.tab("Tree")
    max_.page.locator(".tree a").nth(1).click()
    max_.press("Zoom in")
    zoom = max_.page.locator("#camera").get_attribute("style")
    max_.open("Comment, or raise a concern")
    max_.fill({"Comment": "Half a thou"})
    lea.tab("Tree")
    lea.add_option("A late idea")
    ada.press("Final positions")
    expect(max_.node("A late idea")).to_be_attached()
    max_.sees("Now: Final positions")
    draft = max_.page.get_by_label("Comment", exact=True)
    expect(draft).to_have_value("Half a thou")
    expect(draft).to_be_focused()
    assert max_.page.locator("#camera").get_attribute("style") == zoom
    # He looks something up on another tab, and the draft waits for him.
    max_.tab("Document")
    max_.page.locator("#unsaved li", has_text="Half a thou").get_by_role("link").click()
    expect(draft).to_have_value("Half a thou")
    max_.open("Comment, or raise a concern")
    max_.press("Post it")
    expect(max_.page.locator(".thread")).to_contain_text("Half a thou")

    ada.press("Open the vote")
    for each in (max_, lea):
        each.follow("Follow the chair")
    positions = {ada: "Agree", max_: "Agree", lea: "Agree", pia: "Disagree, but commit"}
    for each, position in positions.items():
        each.page.get_by_role("radio", name=position, exact=True).check()
        each.fill({"Why?": f"The view of {each.name}"})
        each.press("Cast my vote")
    ada.sees("4 of 4 voted")
    ada.press("Close the vote, and go on")
    pia.sees("It has the team's consent.")

    ada.fill({"Action": "Index the catalogue", "By": "2099-01-31"})
    ada.page.get_by_label("Owner").select_option(label="Pia")
    ada.press("Add action")
    pia.sees("Index the catalogue")
    ada.fill({"Why this one?": "We run it already."})
    ada.press("Submit the proposal")
    pia.sees("Minutes of review 1")
    ada.press("Record it now")
    ada.sees("Accepted.")

    assert "The view of Pia" in ada.download("Download the ADR").decode()
    in_full = ada.page.request.get(
        re.sub(r"(/decisions/\d+/).*", r"\1adr.md?layout=full", ada.page.url)
    )
    for written in (ada.download("Download the minutes").decode(), in_full.text()):
        assert "Present: Ada, Lea, Max, Pia" in written
        assert "Pia disagreed, but will commit. The view of Pia" in written
        assert "| Index the catalogue | Pia | 2099-01-31 |" in written
    assert pia.page.evaluate("window.wasNeverReloaded && document.body.scrollWidth <= innerWidth")


def test_an_unsent_vote_outlasts_its_round_and_nothing_else_of_that_round_does(team, person):
    ada = person("Ada").sign_up(team.link)
    pia = person("Pia", width=390).sign_up(ada.invite("member"))
    ada.follow("Decisions")
    ada.press("Open the example")
    ada.wait_for_room()
    ada.tab("Decide")
    ada.press("Start the meeting")
    pia.visit(ada.page.get_by_label("Link to this meeting").input_value())
    ada.press("Next: blind vote")
    ada.choose({"Kind of vote": "rank"})
    expect(ada.page.locator("#new-round :is(input, select):visible")).to_have_count(1)
    # A refusal unfolds the setting that it is about.
    ada.open("Advanced")
    ada.fill({"Quorum": 9})
    ada.open("Advanced")
    ada.press("Open the vote")
    ada.sees("only 2 can vote")
    ada.fill({"Quorum": ""})
    ada.press("Open the vote")
    pia.fill({"Why?": "Half a thou"})
    expect(pia.page.locator(".choice").first).to_have_css("box-shadow", "none")

    ada.press("Close the vote, and go on")
    pia.sees("Nobody voted.")
    expect(pia.page.get_by_text("Nobody can see a vote until")).to_be_hidden()
    ada.press("Outcome")
    ada.open("Rework, postpone or reject it")
    ada.fill({"Why, and what is missing?": "Prices."})
    ada.press("End the review")
    pia.sees("Minutes of review 1")

    draft = pia.page.locator("#unsaved").get_by_text("Half a thou")
    expect(draft).to_be_visible()
    expect(pia.page.get_by_role("timer")).to_have_count(0)
    warns = "!dispatchEvent(new Event('beforeunload', {cancelable: true}))"
    assert pia.page.evaluate(warns)
    pia.press("Discard it")
    expect(draft).to_have_count(0)
    assert not pia.page.evaluate(warns)

    # A comment that was typed and deleted again is no draft, though its form has a checkbox.
    ada.tab("Tree")
    ada.visit(f"{ada.page.url}1/")
    ada.open("Comment, or raise a concern")
    for typed in ("No", ""):
        ada.fill({"Comment": typed})
    ada.follow("Close the panel")
    expect(ada.page.locator(".panel")).to_have_count(0)


def test_a_new_step_and_a_lost_connection_come_into_view_on_a_phone(team, person):
    ada = person("Ada").sign_up(team.link)
    pia = person("Pia", width=390).sign_up(ada.invite("member"))
    pia.page.set_viewport_size({"width": 390, "height": 500})
    sockets = []
    pia.page.route_web_socket("**/live/*", lambda each: sockets.append(each.connect_to_server()))
    ada.follow("Decisions")
    ada.press("Open the example")
    ada.wait_for_room()
    ada.tab("Decide")
    ada.press("Start the meeting")
    pia.visit(ada.page.get_by_label("Link to this meeting").input_value())

    pia.page.locator("#room-side").scroll_into_view_if_needed()
    ada.press("What if")
    expect(pia.page.get_by_role("heading", name="What if", exact=True)).to_be_in_viewport()

    pia.page.locator("#room-side").scroll_into_view_if_needed()
    pia.context.set_offline(True)
    sockets[-1].close(code=4000)
    expect(pia.page.get_by_text("Reconnecting…")).to_be_in_viewport()
