"""Single sign-on against a provider on loopback, and what an admin does with accounts."""

import httpx
import oidc_provider_mock
from playwright.sync_api import expect

from tests.support.cast import PASSWORD
from tests.support.instances import eventually

KNOWN = [
    # As Entra ID gives an account with no mailbox of its own.
    oidc_provider_mock.User(
        sub="nia", claims={"preferred_username": "nia@example.com", "name": "Nia Okoye"}
    ),
    oidc_provider_mock.User(sub="ada", claims={"email": "ada@example.com", "email_verified": True}),
    oidc_provider_mock.User(sub="eve", claims={"email": "c@example.com", "email_verified": False}),
]


def answer_as(person, subject):
    """At the provider. Its own page asks for a style sheet from elsewhere, which is stopped."""
    person.page.wait_for_url("**/oauth2/authorize?*code_challenge=*")
    with person.page.expect_request("**/accounts/oidc/callback/*") as coming_back:
        person.page.get_by_role("button", name=subject, exact=True).first.click()
    person.page.wait_for_url("http://127.0.0.1:*/**")
    person.addresses.clear()
    return coming_back.value.url


def sign_out(person):
    person.page.locator("#account-menu summary").click()
    person.press("Sign out")
    person.sees("Or with a password")


def test_people_join_and_sign_in_through_a_provider_and_an_admin_looks_after_them(running, person):
    with oidc_provider_mock.run_server_in_thread(user_claims=KNOWN) as server:
        running.environment |= {
            "HF_ENDPOINT": running.url,
            "BRANCHWISE_OIDC_URL": f"http://localhost:{server.server_port}",
            "BRANCHWISE_OIDC_CLIENT_ID": "branchwise",
            "BRANCHWISE_OIDC_SECRET": "secret",
            "BRANCHWISE_OIDC_NAME": "Acme",
        }
        ada, nia = person("Ada"), person("Nia", width=390)
        for each in (ada, nia):
            each.context.route("https://**", lambda route: route.abort())
        ada.sign_up(running.start(), team="Platform")
        invitation = ada.invite("member")

        # Neither a stranger nor someone with the admin's address gets in.
        for subject, refusal in [("Deny", "did not sign you in"), ("ada", "No account here")]:
            nia.page.goto(running.url)
            nia.press("Sign in with Acme")
            answer_as(nia, subject)
            nia.sees(refusal)
        log = running.data / "logs" / "web.log"
        eventually(lambda: "access_denied: The resource owner" in log.read_text())

        # The provider refuses a code that it never gave, and the log has its words.
        nia.page.goto(running.url)
        nia.press("Sign in with Acme")
        nia.page.wait_for_url("**/oauth2/authorize?*")
        state = httpx.URL(nia.page.url).params["state"]
        nia.page.goto(f"{running.url}/accounts/oidc/callback/?code=stale&state={state}")
        nia.sees("Signing in with Acme failed.")
        eventually(lambda: "invalid_grant" in log.read_text())

        nia.page.goto(invitation)
        nia.press("Join with Acme")
        answer_as(nia, "eve")
        nia.sees("Acme has not verified your e-mail address.")

        nia.page.goto(invitation)
        nia.press("Join with Acme")
        used = answer_as(nia, "nia")
        nia.page.wait_for_url("**/teams/1/")
        sign_out(nia)
        nia.page.goto(used)
        nia.sees("began elsewhere")
        nia.page.goto(f"{running.url}/teams/1/people/")
        nia.press("Sign in with Acme")
        answer_as(nia, "nia")
        expect(nia.page.locator("#person-2")).to_contain_text("Nia Okoye")

        nia.page.locator("#account-menu summary").click()
        nia.follow("Profile")
        nia.fill({"Your name": "Nia Okoye-Lee"})
        nia.press("Change name")
        nia.sees("Name changed.")
        moved = {"email": "nia@example.org", "email_verified": True}
        httpx.put(f"http://localhost:{server.server_port}/users/nia", json=moved).raise_for_status()
        nia.press("Fetch my address")
        answer_as(nia, "nia")
        nia.sees("It is now nia@example.org.")

        ada.page.goto(f"{running.url}/accounts/profile/")
        ada.fill({"New address": "ada@example.org", "Your password": PASSWORD})
        ada.press("Change address")
        ada.sees("It is now ada@example.org.")

        ada.page.goto(f"{running.url}/accounts/password/")
        ada.fill({"Your password": PASSWORD})
        ada.press("Connect")
        answer_as(ada, "ada")
        ada.sees("Your account is connected.")
        sign_out(ada)
        ada.press("Sign in with Acme")
        answer_as(ada, "ada")
        ada.settings("People")

    sign_out(nia)
    nia.press("Sign in with Acme")
    nia.sees("Signing in with Acme failed.")
    for each in (ada, nia):
        each.context.unroute_all()

    ada.fill({"Team name": "Payments"})
    ada.press("Rename")
    expect(ada.page.locator(".team-name")).to_have_text("Payments")

    ada.follow("Account of Nia Okoye-Lee")
    ada.press("Make a password link")
    nia.page.goto(ada.page.get_by_label("Password link").input_value())
    nia.fill({"Password": PASSWORD})
    nia.press("Set password and sign in")
    nia.page.wait_for_url("**/teams/1/")
    nia.start_decision("Which queue?")

    ada.page.on("dialog", lambda dialog: dialog.accept())
    ada.press("Deactivate")
    nia.sees("Or with a password")
    ada.press("Reactivate")
    ada.sees("Reactivated.")
    nia.fill({"E-mail": "nia@example.org", "Password": PASSWORD})
    nia.press("Sign in")
    nia.sees("Which queue?")
    ada.sees("Deactivating")


def test_the_content_security_policy_holds_and_a_violation_is_noticed(team, person):
    """Every journey relies on both."""
    ada = person("Ada").sign_up(team.link)
    assert ada.script_errors == []
    with ada.page.expect_console_message(lambda said: "inline style" in said.text):
        ada.page.evaluate("document.body.setAttribute('style', 'display: none')")
    assert ada.script_errors.pop()
    ada.sees("New decision")
