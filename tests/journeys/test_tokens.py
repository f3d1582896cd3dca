"""A token from its page to a script, and back."""

import httpx
from playwright.sync_api import expect


def test_a_token_is_made_used_and_revoked(team, person):
    ada = person("Ada", width=390).sign_up(team.link)
    ada.page.locator("#account-menu summary").click()
    ada.follow("API tokens")
    ada.fill({"Name": "Latency monitor"})
    ada.press("Make a token")
    shown = ada.page.get_by_label("Your new token")
    headers = {"Authorization": f"Bearer {shown.input_value()}"}
    expect(ada.page.get_by_label("Name", exact=True)).to_be_empty()

    def start_decision():
        url = f"{team.url}/api/v1/teams/{team.id}/decisions"
        return httpx.post(url, json={"question": "Which queue?"}, headers=headers, timeout=30)

    assert start_decision().json()["decider"] == "Ada"
    assert ada.page.evaluate("document.documentElement.scrollWidth") == 390

    ada.page.on("dialog", lambda dialog: dialog.accept())
    ada.press("Revoke")
    ada.sees("You have none yet.")
    expect(shown).to_have_count(0)
    assert start_decision().status_code == 401


def test_the_reference_makes_a_call_and_loads_nothing_from_another_host(team, person):
    ada = person("Ada").sign_up(team.link)
    ada.page.goto(f"{team.url}/accounts/tokens/")
    ada.fill({"Name": "Trying out"})
    ada.press("Make a token")
    secret = ada.page.get_by_label("Your new token").input_value()

    ada.follow("API reference")
    ada.press("Authorize")
    ada.page.locator(".modal-ux input").fill(secret)
    ada.page.locator(".modal-ux .authorize").click()
    ada.page.locator(".modal-ux .btn-done").click()
    ada.page.get_by_text("/api/v1/me").click()
    ada.press("Try it out")
    ada.press("Execute")

    expect(ada.page.locator(".live-responses-table")).to_contain_text('"Ada"')
    assert all(each.startswith((team.url, "data:")) for each in ada.requested)
