"""axe reads every page that the table of permissions knows, and a keyboard works the tree."""

from urllib.parse import urlsplit

from axe_playwright_python.sync_playwright import Axe
from django.contrib.staticfiles import finders
from django.db import transaction
from playwright.sync_api import expect

from tests.permissions import scenes
from tests.permissions.table import PAGES
from tests.permissions.visitors import Visitors, side

SITE = "http://localhost"
UNFOLD = "document.querySelectorAll('details:not(.menu)').forEach((each) => (each.open = true))"
# Each page is read once, so the looks take turns. Colours come from tokens that all pages share.
LOOKS = [("light", 1280), ("dark", 390), ("dark", 1280), ("light", 390)]


def pages_of(cast, scene):
    with transaction.atomic():
        ours = side(cast, "nightjar")
        visitors = Visitors(ours, side(cast, "curlew"), scenes.link_token(ours))
        values = scenes.common(ours) | scene(ours)
        for door in (each for each in PAGES[scene] if each.get and not each.is_api):
            who = min(door.get)
            visitors.become(who)
            for url in (door.url(route, values) for route in door.routes):
                reply = visitors.browser(who).get(url, follow=True)
                if reply.content.startswith(b"<!doctype"):
                    yield url, reply.content
        transaction.set_rollback(True)


def test_axe_finds_nothing_serious_on_any_page(cast, model, chromium):
    pages = [each for scene in PAGES for each in pages_of(cast, scene)]
    assert len(pages) > 60

    def serve(route):
        path = urlsplit(route.request.url).path
        if route.request.resource_type == "document":
            route.fulfill(body=html, content_type="text/html; charset=utf-8")
        elif route.request.resource_type == "stylesheet":
            route.fulfill(path=finders.find(path.removeprefix("/static/")))
        else:
            route.abort()

    axe, faults = Axe(), []
    with chromium.in_use() as browser:
        page = browser.new_page()
        page.route("**", serve)
        for place, (url, html) in enumerate(pages):  # noqa: B007
            theme, width = LOOKS[place % len(LOOKS)]
            page.emulate_media(color_scheme=theme)
            page.set_viewport_size({"width": width, "height": 850})
            page.goto(SITE + url)
            page.evaluate(UNFOLD)
            faults += [
                f"{url} ({theme}, {width}): {each['id']} at {each['nodes'][0]['html'][:200]}"
                for each in axe.run(page).response["violations"]
                if each["impact"] in ("serious", "critical")
            ]
    assert not faults, "\n".join(faults)


def tab_to(person, target):
    for _ in range(60):
        person.page.keyboard.press("Tab")
        if target.evaluate("(element) => element === document.activeElement"):
            return
    raise AssertionError(f"Tab never reaches {target}.")


def test_the_tree_and_the_weights_work_by_keyboard_alone(team, person):
    ada = person("Ada").sign_up(team.link)
    ada.press("Open the example")
    ada.wait_for_room()
    page, keyboard = ada.page, ada.page.keyboard

    tab_to(ada, page.locator("#viewport"))
    fitted = page.locator("#camera").get_attribute("style")
    keyboard.press("+")
    expect(page.locator("#camera")).not_to_have_attribute("style", fitted)
    tab_to(ada, ada.node("OpenSearch"))
    keyboard.press("Enter")
    expect(page.locator(".panel")).to_be_focused()
    tab_to(ada, page.locator(".panel summary").get_by_text("Park", exact=True))
    keyboard.press("Enter")
    tab_to(ada, page.get_by_label("Why park it?"))
    keyboard.type("Too much to run\n")
    expect(ada.node("OpenSearch")).to_contain_text("Parked")
    keyboard.press("Escape")
    expect(ada.node("OpenSearch")).to_be_focused()

    page.reload()
    tab_to(ada, page.get_by_role("link", name="give Fit more weight"))
    keyboard.press("Enter")
    ada.sees("PostgreSQL with trigram matching leads")
    tab_to(ada, page.get_by_role("slider", name="Fit", exact=True))
    keyboard.press("End")
    tab_to(ada, page.get_by_role("button", name="Use them now"))
    keyboard.press("Enter")
    ada.sees("Meilisearch leads")
