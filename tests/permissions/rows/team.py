"""The server, accounts, and a team's people, catalogue and gates."""

from tests.permissions import scenes
from tests.permissions.endpoints import api, page
from tests.permissions.visitors import (
    ADMINS,
    ANYONE,
    CONTRIBUTORS,
    LINK,
    NOBODY,
    OPERATOR,
    SIGNED_IN,
    TEAM,
)
from tests.support.cast import PASSWORD

# These are given the link's own token, and the holder of an approval link tries theirs.
INVITED = ANYONE - LINK
NEWCOMER = {"name": "New", "email": "new@example.com", "password": PASSWORD}
NEW_PASSWORD = {"oldpassword": PASSWORD, "password1": "another one!", "password2": "another one!"}

PAGES = {
    scenes.server: [
        page("healthz", get=ANYONE, answers=503),
        page("livez", get=ANYONE),
        page("readyz", get=ANYONE),
        page("progress", get=SIGNED_IN),
        # It takes only its own token.
        page("metrics", get=NOBODY),
        page("status", get=OPERATOR),
        page("accounts", get=OPERATOR),
        page("new_team", get=OPERATOR, post=OPERATOR, body={"name": "Data"}),
        page("model", get=OPERATOR),
        # Only the progress of a download, which every team waits for.
        page("builtin_model", get=SIGNED_IN),
        page("install_model", post=OPERATOR),
        page("connect_model", post=OPERATOR, body=scenes.MODEL),
        page("model_names", post=OPERATOR, body=scenes.MODEL, writes=False),
        page("test_model", post=OPERATOR, writes=False),
        page("switch_model_off", post=OPERATOR),
        page("web_access", post=OPERATOR, at={"team_id": "{first_team_id}"}),
    ],
    scenes.account: [
        page("start", get=ANYONE),
        page("setup", get=NOBODY, post=NOBODY, at={"token": "{setup_token}"}, body=NEWCOMER),
        page("join", get=INVITED, post=INVITED, body=NEWCOMER, writes=False),
        page("account_login", get=ANYONE, post=ANYONE, body=scenes.SIGN_IN, writes=False),
        page("account_logout", get=ANYONE, post=ANYONE, writes=False),
        page("account_change_password", get=SIGNED_IN, post=SIGNED_IN, body=NEW_PASSWORD),
        page("profile", get=SIGNED_IN, post=SIGNED_IN, body={"name": "Renamed"}),
        page("change_preferences", post=SIGNED_IN, body={"mail_frequency": "daily"}),
        page("change_address", post=SIGNED_IN, body=NEWCOMER),
        # A link is for one person. test_profiles.py has real ones.
        page("confirm_address", post=NOBODY, body={"token": "another's"}, refuses=422),
        page("account_inactive", get=ANYONE),
        page("account_signup", get=ANYONE),
        page("tokens", get=SIGNED_IN, post=SIGNED_IN, body={"name": "CI"}),
        page("revoke_token", post=SIGNED_IN),
        api("openapi-json", get=ANYONE),
        api("openapi-view", get=ANYONE),
        api("unknown", get=NOBODY, at={"unknown": "v2"}),
        api("api-root", get=NOBODY),
        api("read_me", get=SIGNED_IN),
        # Its tools have rows of their own. It opens no stream for a GET.
        api("mcp", get=SIGNED_IN, answers=405),
        page("skills", get=ANYONE),
    ],
    scenes.people: [
        page("account", get=ADMINS | OPERATOR),
        # The operator is told why she may not.
        page("make_reset_link", post=ADMINS, refuses=422),
        page("deactivate", post=ADMINS | OPERATOR),
        page("reactivate", post=ADMINS | OPERATOR, at={"user_id": "{deactivated_id}"}),
        page("reset", get=INVITED, post=INVITED, body={"password": "another long one"}),
        page("forgotten", get=ANYONE, post=ANYONE, body={"email": "a@example.com"}, writes=False),
        # No provider is set. tests/journeys/test_signing_in.py has one.
        page("oidc_start", post=NOBODY),
        page("oidc_connect", post=NOBODY),
        page("oidc_address", post=NOBODY),
        page("oidc_callback", get=NOBODY),
    ],
    scenes.team: [
        page("home", get=TEAM),
        page("people", get=TEAM),
        page("connect_agent", get=TEAM, post=TEAM, body={"name": "Agent"}),
        page("rename_team", post=ADMINS, body={"name": "Renamed"}),
        page("change_role", post=ADMINS, body={"role": "viewer"}),
        page("remove_person", post=ADMINS),
        page("invite", post=ADMINS, body={"role": "admin"}),
        page("revoke_invitation", post=ADMINS),
        page("team_history_file", get=ADMINS, at={"file_format": "csv"}),
        page("notifications", get=ADMINS, post=ADMINS, body={"url": "https://chat.example/a"}),
        page("send_test", post=ADMINS),
        page("remove_webhook", post=ADMINS),
        page(
            "new_decision", get=CONTRIBUTORS, post=CONTRIBUTORS, body={"question": "?", "frame": 1}
        ),
        page("open_example", post=CONTRIBUTORS),
        page("open_signed_example", post=CONTRIBUTORS),
        # No example is open in this scene.
        page("put_example_away", post=CONTRIBUTORS, writes=False),
        page("import_tree", get=CONTRIBUTORS, post=CONTRIBUTORS, body={"file": "{tree_file}"}),
        api("list_members", get=TEAM),
        api("list_repositories", get=TEAM),
        api("list_decisions", get=TEAM),
        api("create_decision", post=CONTRIBUTORS, body={"question": "Which cache?"}),
    ],
    scenes.catalogue: [
        page("catalogue", get=TEAM),
        page("topic", get=TEAM, query="name={topic}"),
        page("export_topic", get=TEAM, query="name={topic}"),
        page("write_topic", get=CONTRIBUTORS, post=CONTRIBUTORS, body=scenes.TOPIC),
        page("remove_topic", post=CONTRIBUTORS, body={"name": "{topic}"}),
        page("restore_topic", post=CONTRIBUTORS, body={"name": "{removed_topic}"}),
        page("offers", get=TEAM),
        page("choose_topic", post=CONTRIBUTORS, body={"topic": "{topic}"}),
        page("take_option", post=CONTRIBUTORS, body={"topic": "{topic}", "name": "{offer}"}),
        page("take_criteria", post=CONTRIBUTORS, body={"topic": "{topic}"}),
        page(
            "take_must_have",
            post=CONTRIBUTORS,
            body={"topic": "{topic}", "statement": "Not this: A rota"},
        ),
    ],
    scenes.gate_off: [page("switch_on", post=ADMINS)],
    scenes.gates: [
        page("team_gates", get=TEAM),
        page("adr_template", get=ADMINS, post=ADMINS, body={"text": "{{decision}}", "version": 1}),
        page("team_gate", get=ADMINS, post=ADMINS, body={"checkpoint": "approve", "quorum": 1}),
        page("switch_off", post=ADMINS),
        page("remove_gate", post=ADMINS),
        # The scene's heuristic has its gate already.
        page("add_gate", post=ADMINS, writes=False),
        page("heuristic", get=TEAM),
        page("export_heuristic", get=TEAM),
        page("performance", get=TEAM),
        page("new_heuristic", post=ADMINS),
        page("import_heuristics", get=ADMINS, post=ADMINS, body=scenes.HEURISTIC),
        page("revise", post=ADMINS),
        page("go_back", post=ADMINS),
        page("draft", get=ADMINS, post=ADMINS, body={"name": "Changed"}),
        page("effect", get=ADMINS),
        page("publish", get=ADMINS, post=ADMINS, body={"based_on": 1}),
        page("discard", post=ADMINS),
    ],
}
