import pytest
from playwright.sync_api import expect


@pytest.fixture
def pair(running, server, person):
    running.environment = server.environment
    ada = person("Ada").sign_up(running.start(), team="Platform")
    max_ = person("Max").sign_up(ada.invite("member"))
    ada.start_decision("Which broker?")
    ada.sees("Search finished")
    max_.visit(ada.page.url)
    return ada, max_


def test_updates_leave_a_draft_its_focus_and_the_zoom_and_a_conflict_shows_both_texts(pair):
    ada, max_ = pair
    max_.select("Kafka")
    max_.press("Zoom in")
    zoom = max_.page.locator("#camera").get_attribute("style")
    max_.open("Edit")
    max_.fill({"Description": "Half a thou"})
    draft = max_.page.locator("#edit-1").get_by_label("Description")

    ada.select("Kafka")
    ada.open("Edit")
    ada.fill({"Description": "Ada was first"})
    ada.press("Save changes")
    max_.sees("Ada was first")
    ada.tab("Review")
    ada.press("Open the vote")
    expect(max_.page.locator(".phases [aria-current]")).to_have_text("Review")

    expect(draft).to_have_value("Half a thou")
    expect(draft).to_be_focused()
    assert max_.page.locator("#camera").get_attribute("style") == zoom

    max_.press("Save changes")
    expect(max_.page.locator("#edit-1 blockquote")).to_contain_text("Ada was first")
    expect(draft).to_have_value("Half a thou")
    max_.press("Save changes")
    expect(max_.page.locator(".panel header .prose")).to_have_text("Half a thou")


@pytest.mark.parametrize("child", ["web", "valkey"])
def test_a_page_catches_up_after_a_server_dies_without_a_reload(pair, running, child):
    ada, max_ = pair
    max_.page.evaluate("window.wasNeverReloaded = true")
    running.kill_and_wait(child)

    ada.add_option("Outbox")

    expect(max_.node("Outbox")).to_be_visible()
    assert max_.page.evaluate("window.wasNeverReloaded")
