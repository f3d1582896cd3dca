"""The top bar and a decision's header, in a browser."""

from playwright.sync_api import expect

from tests.support.document_tab import write

TABS = ["Document", "Tree", "Compare", "Decide"]
QUESTION = "Which broker should carry order events between our services, now that we have nine?"
# For each tab: is its whole word on the screen, with nothing over it?
TABS_ARE_WHOLE = """tabs => tabs.map(tab => {
    const box = tab.getBoundingClientRect();
    const hit = (x) => document.elementFromPoint(x, box.top + box.height / 2)?.closest("a") === tab;
    return tab.scrollWidth <= tab.clientWidth && hit(box.left + 1) && hit(box.right - 1);
})"""


# The addresses of the styles, scripts and fonts that did not come from the browser's cache.
TRANSFERRED = """() => performance.getEntriesByType("resource")
    .filter(each => each.transferSize && /[.](css|js|woff2)$/.test(each.name))
    .map(each => each.name)"""

ALL_PREFETCHED = """() => [...document.querySelectorAll("link[rel=prefetch]")]
    .every(link => performance.getEntriesByName(link.href).length)"""

NOTE_NAVIGATIONS = """() => {
    window.went = [];
    navigation.addEventListener("navigate", event => went.push(event.destination.url));
}"""

OUTBOX_IS_EMPTY = "() => sessionStorage[`writes:${document.body.dataset.user}`] === '[]'"


def on_a_phone(team, person):
    ada = person("Ada").sign_up(team.link)
    ada.start_decision(QUESTION)
    ada.add_option("Kafka")
    ada.page.set_viewport_size({"width": 360, "height": 640})
    return ada


def test_on_a_phone_the_header_takes_under_a_sixth_of_the_screen(team, person):
    ada = on_a_phone(team, person)
    for name in TABS:
        ada.tab(name)
        expect(ada.page.locator("#presence li")).to_have_count(1)
        # From the top of the screen, so that any bar above it counts.
        box = ada.page.locator(".decision-header").bounding_box()
        assert box["y"] + box["height"] < 640 / 6, name
    ada.follow("Decisions")
    expect(ada.page.get_by_role("link", name="Settings")).to_be_visible()


def test_the_tabs_and_the_top_bar_hold_with_text_twice_as_large(team, person):
    ada = on_a_phone(team, person)
    session = ada.context.new_cdp_session(ada.page)
    session.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    for name in TABS:
        ada.tab(name)
        assert ada.page.evaluate("getComputedStyle(document.documentElement).fontSize") == "32px"
        tabs = ada.page.locator(".decision-header .tabs a")
        assert tabs.evaluate_all(TABS_ARE_WHOLE) == [True] * 4, name
    ada.follow("Decisions")
    ada.page.wait_for_url("**/teams/*/")
    assert ada.page.locator(".bar nav a").evaluate_all(TABS_ARE_WHOLE) == [True] * 3


def test_no_tab_loads_an_asset_once_one_has_been_open(team, person):
    ada = person("Ada").sign_up(team.link)
    ada.page.evaluate("localStorage.prefetched = 'by an earlier release'")
    ada.press("Open the example")
    ada.wait_for_room()
    ada.page.wait_for_function(ALL_PREFETCHED)
    for name in reversed(TABS):
        ada.tab(name)
        assert ada.page.evaluate(TRANSFERRED) == [], name


def test_a_late_reply_leads_on_only_if_the_link_clicked_meanwhile_led_nowhere(team, person):
    ada = person("Ada").sign_up(team.link)
    ada.press("Open the example")
    ada.wait_for_room()
    ada.tab("Decide")
    ada.page.clock.install(time="2099-01-01")
    ada.page.clock.pause_at("2099-01-02")
    ada.page.evaluate(NOTE_NAVIGATIONS)
    with ada.next_write() as write:
        ada.press("Start the meeting")
        held = write()
        ada.page.route("**/tree/", lambda route: route.fulfill(status=204))
        with ada.page.expect_request("**/tree/") as link:
            ada.follow("Tree")
        held.continue_()
        ada.page.wait_for_function(OUTBOX_IS_EMPTY)
    assert ada.page.evaluate("went") == [link.value.url]
    ada.page.clock.resume()
    ada.page.wait_for_url("**/meeting/")


def test_the_top_bar_finds_a_decision_by_an_option(team, person):
    ada = on_a_phone(team, person)
    ada.follow("Decisions")
    ada.fill({"Search or ask the log": "Why not Kafka?"})
    ada.page.keyboard.press("Enter")
    ada.page.locator("#still-open").get_by_role("link", name=QUESTION).click()
    ada.page.wait_for_url("**/document/")


def test_a_new_title_reaches_another_tabs_header_without_a_fetch(team, person):
    ada = person("Ada").sign_up(team.link)
    max_ = person("Max").sign_up(ada.invite("member"))
    ada.start_decision(QUESTION)
    max_.visit(ada.page.url)
    ada.tab("Document")
    max_.requested.clear()
    write(ada, "title", "Carry order events on Kafka")
    expect(max_.page.locator("h1")).to_have_text("Carry order events on Kafka")
    assert max_.page.url not in max_.requested
