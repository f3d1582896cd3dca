"""A decision's whole way through a real Gitea, with the worker and Gitea each killed once."""

import signal

from playwright.sync_api import expect

from tests.support.document_tab import write
from tests.support.gitea import Gitea
from tests.support.instances import eventually
from tests.support.records import nygard

INDEX, LISTED = "docs/adr/README.md", "# Decisions\n\n* [1. Use cron](0001-use-cron.md)\n"


def connect(ada, gitea):
    ada.settings("Repositories")
    ada.fill({"Address": gitea.url, "Access token": gitea.token})
    ada.press("Look at it")
    ada.sees("On Gitea or Forgejo")
    ada.press("Connect it")
    ada.sees("In step")
    ada.open("Hear of changes at once")
    url, secret = (ada.page.get_by_label(e).input_value() for e in ("Its address", "Its secret"))
    hook = {"url": url, "secret": secret, "content_type": "json"}
    events = ["push", "pull_request"]
    gitea.call("POST", "hooks", type="gitea", active=True, events=events, config=hook)
    return ada.page.url


def propose(ada, reason):
    ada.decide("propose")
    ada.page.get_by_role("radio", name="Kafka").check()
    ada.fill({"Why this one?": reason})
    ada.press("Submit the proposal")
    ada.sees("Who can answer")


def comments(gitea, number=1):
    return [each["body"] for each in gitea.get(f"issues/{number}/comments")]


def says(gitea, words, state):
    """Once its one comment and its status do, gives the one pull request."""

    def found():
        pulls = gitea.get("pulls?state=all")
        is_said = pulls and any(words in each for each in comments(gitea))
        status = is_said and gitea.get(f"commits/{pulls[0]['head']['sha']}/status")
        return status and status["state"] == state and pulls

    (pull,) = eventually(found)
    assert len(comments(gitea)) == 1
    assert len(gitea.get("branches")) == 2
    return pull


def record_in(gitea, pull):
    """Its path and its text."""
    branch = pull["head"]["ref"]
    paths = [each["path"] for each in gitea.get(f"contents/docs/adr?ref={branch}")]
    (path,) = [each for each in paths if "kafka" in each and each.endswith(".md")]
    return path, gitea.read(path, branch)


def test_a_decision_goes_out_by_pull_request_and_an_edit_comes_back(team, person):
    with Gitea() as gitea:
        gitea.commit({"docs/adr/0001-use-cron.md": nygard(1, "Use cron"), INDEX: LISTED})
        ada = person("Ada").sign_up(team.link)
        team.make_operators()
        sam = person("Sam").sign_up(ada.invite("stakeholder"))
        settings = connect(ada, gitea)
        assert len(gitea.get("branches")) == 1

        ada.start_decision("Which queue?")
        ada.add_option("Kafka")
        ada.tab("Document")
        write(ada, "governs", "src/queue/")
        # Gitea stands still, so the worker is killed in the middle of its sync.
        gitea.process.send_signal(signal.SIGSTOP)
        propose(ada, "We know it.")
        decision = ada.page.url.partition("?")[0]
        eventually(lambda: is_talking_to(team.host.child("worker"), gitea))
        team.host.child("worker").kill()
        gitea.process.send_signal(signal.SIGCONT)
        pull = says(gitea, "waits for Sam", "pending")
        assert decision.replace("decide", "document") in pull["body"]
        link = ada.page.get_by_role("link", name="Pull request #1")
        expect(link).to_have_attribute("href", pull["html_url"])

        sam.page.goto(decision)
        sam.open("Decline")
        sam.fill({"What would have to change?": "Say who runs it."})
        sam.press("Veto it")
        says(gitea, "Vetoed", "failure")

        path, text = record_in(gitea, pull)
        gitea.commit({path: f"{text}\nPlatform runs it.\n"}, pull["head"]["ref"])
        says(gitea, "needs a new proposal", "failure")
        ada.sees("edited its file there")
        ada.open("What changed")
        ada.sees("+Platform runs it.")

        gitea.kill()
        propose(ada, "We know it, and Platform runs it.")
        ada.page.goto(settings)
        ada.sees("cannot be reached")
        gitea.start()
        ada.press("Sync now")
        says(gitea, "proposal 2 waits for Sam", "pending")

        theirs = f"{LISTED}* [2. Use tabs](0002-use-tabs.md)\n"
        gitea.commit({"docs/adr/0002-use-tabs.md": nygard(2, "Use tabs"), INDEX: theirs})
        eventually(lambda: gitea.get("pulls/1")["title"].startswith("ADR 3:"))

        sam.page.goto(decision)
        sam.press("Approve and sign")
        path, text = record_in(gitea, says(gitea, "Approved by Sam", "success"))
        assert path.startswith("docs/adr/0003-") and "\nAccepted\n" in text
        merge = "/repos/lin/orders/pulls/1/merge"
        eventually(lambda: gitea.http.post(merge, json={"Do": "squash"}).is_success)
        ada.visit(decision.replace("decide", "document"))
        expect(ada.page.locator("#pull-request")).to_contain_text("Merged")
        assert gitea.read(INDEX).startswith(f"{theirs}* [3. ")

        gitea.commit({path: f"{text}\nIt runs in the EU.\n"})
        ada.sees("Amended in commit")

        gitea.commit({"src/queue/consumer.py": "pass\n"}, new_branch="consumer")
        gitea.call("POST", "pulls", base="main", head="consumer", title="Add a consumer")
        (governing,) = eventually(lambda: comments(gitea, 2))
        assert "Kafka" in governing
        assert (len(gitea.get("pulls?state=all")), len(comments(gitea))) == (2, 1)
        ada.follow("Log")
        ada.sees("Pull request #1")


def is_talking_to(process, gitea):
    port = gitea.http.base_url.port
    return any(each.raddr and each.raddr.port == port for each in process.net_connections())
