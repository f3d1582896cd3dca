from tests.support.forges import Bare
from tests.support.git_servers import http_server
from tests.support.records import nygard

PATH, TOKEN = "docs/adr/0001-use-a-queue.md", "a-token-for-tests"


def test_an_admin_connects_a_repository_and_chooses_where_both_sides_changed(
    team, person, tmp_path
):
    bare = Bare(tmp_path / "shop.git")
    bare.commit({PATH: nygard(1, "Use a queue")})
    ada = person("Ada").sign_up(team.link)
    team.make_operators()
    with http_server(bare, TOKEN) as server:
        ada.follow("Connect a repository")
        ada.fill({"Address": server.url, "Access token": "expired"})
        ada.press("Look at it")
        ada.sees("refused the token")
        ada.fill({"Access token": TOKEN})
        ada.press("Look at it")
        ada.sees("NNNN-short-title.md")
        ada.press("Connect it")
        ada.sees("In step")
        ada.open("Hear of changes at once")
        settings = ada.page.url

        team.host.execute(
            "UPDATE decisions_record SET status = 'deprecated' WHERE team_id = %s", team.id
        )
        bare.commit({PATH: nygard(1, "Use a queue", "Rejected", text="We never needed one.")})
        ada.press("Sync now")
        ada.sees("have both changed")
        ada.follow("Open the log")
        ada.sees(PATH)
        ada.follow("1. Use a queue")
        ada.follow("Compare them, and choose")
        ada.press("Take the file’s version")
        ada.page.wait_for_url("**/records/*/")
        ada.sees("We never needed one.")

        ada.page.goto(settings)
        ada.page.once("dialog", lambda dialog: dialog.accept())
        ada.press("Disconnect")
        ada.sees("Its records stay in the log.")
    team.host.execute("DELETE FROM accounts_membership WHERE id < 0")
