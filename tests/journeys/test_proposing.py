"""Making a proposal, in a real browser."""

from playwright.sync_api import expect


def test_choosing_an_outscored_option_shows_the_fields_that_it_needs(team, person):
    ada = person("Ada").sign_up(team.link)
    ada.press("Open the example")
    ada.wait_for_room()
    ada.decide("propose")
    ada.fill({"Why this one?": "We know it."})
    trade_offs = ada.page.locator("[name=trade_offs]")
    expect(trade_offs).to_be_hidden()

    ada.page.get_by_role("radio").last.check()
    expect(trade_offs).to_be_visible()
    trade_offs.fill("It is slower.")
    ada.page.get_by_role("radio").first.check()
    expect(ada.page.locator("#outscored")).to_have_count(0)
    expect(trade_offs).to_have_value("It is slower.")
    expect(ada.page.get_by_label("Why this one?")).to_have_value("We know it.")
