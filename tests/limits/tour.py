"""The stages of a tour of the product, each typing awkward text into its forms."""

import csv
import io
import json
import re
from urllib.parse import urlencode, urlsplit

from django.core.files.uploadedfile import SimpleUploadedFile

from branchwise.accounts.tasks import deliver
from branchwise.catalogue.views import EXAMPLE as TOPIC
from decisions import tasks
from decisions.models import Decision, Record, Signer
from decisions.options import briefs
from decisions.repositories import previews
from research.actions import studies
from research.models import Study
from tests.limits.awkward import AWKWARD, FILE_NAME, LINE, UNSTORABLE, Author
from tests.support import quick, worker
from tests.support.api_calls import Script
from tests.support.code import zipped
from tests.support.crawler import filled
from tests.support.forges import Bare
from tests.support.git_servers import http_server
from tests.support.records import madr
from tests.support.studies import Researcher


def govern(ada, cast, team):
    # A topic with a control character is refused.
    quoted = json.dumps(re.sub("[\x01\x1b]", "", LINE))
    topic = re.sub("Office plant watering|A rota|Upkeep", lambda _: quoted, TOPIC)
    ada.open(f"{team}catalogue/write/").send("write_topic", text=topic)
    heuristic = {
        **dict.fromkeys(["name", "purpose", "owner", "outline", "notes"], LINE),
        "id": "awkward",
        "facts": [{"key": "a", "label": LINE, "question": LINE, "weight": 1}],
        "branches": [{"when": "a > 0.5", "then": LINE[:60], "message": LINE, "action": LINE}],
        "labels": [{"name": LINE[:60], "outcome": "REVIEW"}],
        "routes": [{"name": LINE, "context": LINE}],
        "failure_modes": [{"name": LINE, "trigger": LINE}],
        "remediation": [LINE],
    }
    text = json.dumps({"format": "branchwise-heuristic/1", "heuristic": heuristic})
    ada.open(f"{team}heuristics/import/").confirm("import_heuristics", text=text)
    briefs.add_starting_gates(cast.team.pk)
    cast.team.gates.update(is_on=False)
    heuristic = cast.team.heuristics.get(key="awkward")
    ada.open(heuristic.get_absolute_url())
    draft = ada.post(f"{team}heuristics/{heuristic.pk}/edit/", {})["HX-Redirect"]
    ada.open(draft)
    ada.look_at(ada.post(draft, {**filled(ada.forms["draft"]), "notes": f"{AWKWARD} too"}))
    ada.used.add("draft")
    ada.open(f"{draft}publish/").send("publish")
    ada.post(f"{team}heuristics/{heuristic.pk}/gate/", {})
    ada.open(f"{team}gates/{cast.team.gates.get(heuristic=heuristic).pk}/")
    guest = f"{LINE} <guest@example.com>"
    gate_members = dict.fromkeys(["approver", "veto_holder", "escalation", "route_0"], guest)
    ada.send("team_gate", checkpoint="approve", **gate_members)


def explore(ada, team):
    ada.open(f"{team}new/").send("new_decision", haste="", options="", explore="now")
    at = Decision.objects.latest("id").get_absolute_url()
    ada.post(f"{at}document/texts/current/", {"text": f"Today {LINE}", "version": 1})
    ada.open(f"{at}compare/rows/")
    ada.send("add_criterion", unit="", best="", worst="")
    ada.send("suggest")
    ada.send("add_must_have", statement=f"{LINE} too")
    ada.send("edit_criterion", name=f"{LINE[:50]} too", unit="", best="", worst="")
    ada.open(f"{at}tree/").send_each("add_option", "steer_search")
    worker.work()
    ada.open(f"{at}tree/").send("start_search")
    worker.work()
    ada.open(f"{at}compare/2/").send("write_combination", others=1, name=f"Both {LINE[:100]}")
    ada.send("park")
    ada.open(f"{at}compare/1/").send_each("edit_details", "write_critique")
    ada.send("edit_option", name=f"Also {LINE[:100]}")
    ada.send("add_evidence", url='https://example.com/"><x-y>')
    ada.send("comment", text=f"@{LINE} Max {AWKWARD}", is_concern="on")
    answers = [name for name in ada.forms["assess"].fields if name[-1].isdigit()]
    ada.send("assess", **{name: 10 if "score" in name else "pass" for name in answers})
    ada.open(f"{at}compare/1/").send("reply")
    use = ada.forms["reply"].action.replace("reply/", "use/")
    assert ada.post(use, {"kind": "against", "number": 1}).status_code < 400
    ada.open(f"{at}document/").send("comment_on_part", passage=LINE, number="", is_concern="on")
    cells = io.StringIO()
    csv.writer(cells).writerows([["Option", f"x{LINE[:40]}"], ["Weight", 1], [f"x{LINE}", 9]])
    ada.open(f"{at}matrix/import/").confirm("import_matrix", text=cells.getvalue())
    return at


def study(ada, cast, team):
    ada.open(f"{team}studies/").send("start_study")
    said = f"Kafka can retain and replay old events {LINE}.\n\nIts log is kept on disk for a week."
    researcher = Researcher(cast, {LINE: said}, question=LINE)
    at = researcher.study.get_absolute_url()
    ada.open(at).send(
        "add_sources",
        urls="",
        uploads=upload("a.html", f"<title>{LINE}</title><p>It is one more page about Kafka.</p>"),
    )
    researcher.brief()
    ada.open(at).send_each("set_scope", "answer_study")
    researcher.go_on(runs_through=True).go_on()
    ada.open(at).send_each("add_conclusion", "tell_study")
    ada.send("add_topic", parts=f"{LINE}, Kafka")
    ada.send(
        "add_finding",
        quotation="Its log is kept on disk for a week.",
        source=researcher.study.sources.earliest("id").pk,
    )
    return at


def review(ada, at):
    ada.open(f"{at}decide/?step=review").send("ask_for_review")
    ada.post(f"{at}review/seen/", {"revision": Decision.objects.latest("changed_at").revision})
    ada.open(f"{at}compare/2/").send("add_reason_against")
    ada.post(f"{at}review/nudge/", {})
    ada.open(f"{at}decide/").send("conclude")
    ada.post(f"{at}meeting/start/", {})
    ada.post(f"{at}rounds/", {"kind": "pick", "visibility": "all", "quorum": 1})
    ada.open(f"{at}decide/").send("vote", abstains="")
    ada.post(f"{at}rounds/2/close/", {})
    ada.open(f"{at}matrix/analysis/")
    weights = [name for name in ada.forms["propose_weights"].fields if name.startswith("weight")]
    ada.send("propose_weights", **dict.fromkeys(weights, 1))
    ada.open(f"{at}meeting/steps/outcome/").send_each("add_action", "conclude")
    ada.open(f"{at}document/?option=1").send_each("write_passage", "waive_item", "write_why_not")
    ada.send_each("write_brief", "add_reason_for", "add_reason_against")
    ada.open(f"{at}document/?option=1").send("edit_reason", text=f"{AWKWARD} too")
    ada.send("plan_trigger", threshold=1)
    ada.post(f"{at}record/drafts/1/", {})
    worker.work()


def ask(ada, at, team):
    """In the query string, and in the fields that no form reads."""
    names = [
        "q",
        "tag",
        "person",
        "name",
        "topic",
        "file",
        "option",
        "page",
        "step",
        "unfold",
        "cell",
        "layout",
        "text",
    ]
    study = Study.objects.earliest("id").get_absolute_url()
    pages = [
        f"{team}{each}" for each in ("", "log/", "log/find/", "catalogue/", "catalogue/topic/")
    ]
    pages += [
        f"{at}{each}"
        for each in ("tree/", "decide/?step=propose", "studies/", "searches/1/replay/")
    ]
    writes = [f"{team}catalogue/{each}/" for each in ("remove", "restore")]
    writes += [f"{at}catalogue/{each}/" for each in ("topic", "options", "criteria")]
    for text in (AWKWARD, "a\0"):
        fields = dict.fromkeys(names, text)
        replies = [ada.client.get(url, fields) for url in (*pages, f"{study}sources/")]
        replies += [ada.post(url, fields) for url in writes]
        # The page puts this one inside a `.document`.
        preview = ada.post(f"{at}record/preview/", fields)
        assert preview.status_code < 500 and "<x-y>" not in preview.text
        for reply in replies:
            assert reply.status_code < 500
            if reply.text.strip():
                ada.look_at(reply)


def approve(ada, at):
    ada.open(f"{at}decide/?option=1").send("answer_questions", **{"fact-1-a": "90%"})
    ada.send("add_approvers", named=f"{LINE} <guest@example.com>")
    ada.open(f"{at}decide/?option=1").send("propose", option=1, factors="team")
    ada.look_around(f"{at}decide/", within=f"{at}decide/")
    guest = Author(None)
    guest.faults = ada.faults
    link = urlsplit(Signer.objects.latest("id").issue_link()).path
    guest.open(link).send("questions_by_link")
    ada.open(f"{at}decide/").send("answer_signer")
    guest.open(link)
    dates = {f"due_on_{row}": "2099-01-01" for row in range(5)}
    guest.send("sign_by_link", **dates)


def keep(ada, at, team):
    ada.open(f"{at}document/").send_each("outcome", "file_under", "add_addendum")
    ada.send("set_governed_paths", text="src/<b>`x`</b>/")
    ada.send("add_trigger", threshold=1, window_days=0)
    trigger = Record.objects.get().triggers.latest("id")
    Script(ada.user).send(f"/triggers/{trigger.pk}/readings", value=5)
    ada.open(f"{at}document/").send("stand_by")
    ada.send("set_status", status="deprecated")
    ada.open(f"{team}log/new/").send("write_down")
    ada.open(Record.objects.latest("id").get_absolute_url())
    front = f"---\ntags: [{json.dumps(LINE + UNSTORABLE)}]\n---\n"
    # Markup in an imported file is its author's, and is exported as it came.
    escaped = LINE.replace("<", "\\<")
    file = upload(f"0009-{FILE_NAME}.md", front + madr(escaped, deciders=escaped) + "Words. " * 99)
    preview = ada.post(f"{team}log/import/", {"files": file})["HX-Redirect"]
    ada.open(preview).post(preview, {})
    ada.open(Record.objects.latest("id").get_absolute_url())
    for kind in ("json", "yaml"):
        file = SimpleUploadedFile(f"{FILE_NAME}.{kind}", ada.get(f"{at}tree.{kind}").content)
        ada.open(ada.post(f"{team}import/", {"file": file})["HX-Redirect"])


def consult(ada, team, model):
    for text in ("a\0", f"{AWKWARD}?"):
        assert ada.post(f"{team}log/answer/", {"q": text}).status_code < 500
    query = urlencode({"q": f"{AWKWARD}?"})
    ada.open(f"{team}log/answer/?{query}")
    worker.work()
    assert ada.look_at(ada.get(f"{team}log/?{query}")).xpath("//*[@id='answer']//blockquote")
    model.names = [AWKWARD + UNSTORABLE]
    for url in (AWKWARD, model.url):
        listed = ada.look_at(ada.post("/model/names/", {"provider": "openai", "url": url}))
    assert listed.xpath("//option")


def connect(ada, cast, team, folder):
    bare, escaped = Bare(folder / "shop.git"), LINE.replace("<", "\\<")
    name = re.sub(r'[/\\"\x00-\x1f]', "", FILE_NAME)
    path, text = f"{name}/adr/0020-{name}.md", madr(escaped).replace("Orders", escaped)
    bare.commit({path: text, f"{name}/adr/0021-{name}.pdf": "Unread"})
    with http_server(bare) as server:
        ada.open(f"{team}repositories/")
        ada.send("repositories", url=server.url, token="", key="", folder="", branch="")
        tasks.inspect_repository(ada.user.pk, cast.team.pk)
        ada.open(f"{team}repositories/preview/")
        shown = previews.load(ada.user.pk, cast.team.pk).id
        at = ada.post(ada.url, {"preview": shown})["HX-Redirect"]
        tasks.sync_repositories()
        Record.objects.filter(number=20).update(status="deprecated")
        bare.commit({path: text.replace("accepted", "rejected")})
        ada.post(f"{at}sync/", {})
        tasks.sync_repositories()
        conflict = cast.team.repositories.get().conflicts.get()
        ada.open(at).open(f"/records/{conflict.record_id}/conflicts/{conflict.pk}/")
        ada.open(at).send("repository", branch="main", folder=name)
        researcher = Researcher(cast, sources={}, question="Which RabbitMQ?")
        ada.open(researcher.study.get_absolute_url()).send("search_code")
        researcher.do(studies.search_code, repository=conflict.repository_id)
        ada.open(researcher.study.get_absolute_url())


def describe(ada, team):
    at = f"{team}system/"
    ada.open(at).send("system")
    ada.open(at).send("reword_statement", text=f"Also {LINE[:100]}")
    files = {f"{FILE_NAME}/go.mod": "", f"{FILE_NAME}/package.json": "{", "README": ""}
    ada.post(f"{at}zips/", {"file": SimpleUploadedFile(f"{FILE_NAME}.zip", zipped(files))})
    tasks.read_zips()
    ada.post(f"{at}suggest/", {})
    ada.open(f"{team}new/").send("new_decision", haste="", options="", explore="")
    asking = f"{Decision.objects.latest('id').get_absolute_url()}before-exploring/"
    ada.post(f"{asking}ask/", {})
    worker.work()
    ada.open(at).open(asking).send("answer_first")


def propose_quickly(ada, cast, team):
    ada.open(f"{team}quick/").send("new_quick_proposal", approvers="")
    decision = Decision.objects.latest("id")
    at = f"{decision.get_absolute_url()}decide/"
    reader = Author(cast.member)
    reader.faults = ada.faults
    reader.open(at).send("object")
    ada.open(at).send("edit_quick_proposal", reason=f"{AWKWARD} too", approvers="")
    ada.open(team)
    reader.open(at).post(f"{decision.get_absolute_url()}quick/object/withdraw/", {})
    ada.open(at).send("answer_quick_gates", **{"fact-1-a": "10%"})
    ada.look_around(at, within=decision.get_absolute_url())
    cast.team.gates.update(exempts_quick=True)
    ada.open(f"{team}quick/").send("new_quick_proposal", approvers="")
    deliver()
    ada.open(quick.after_its_day(Decision.objects.latest("id")).get_absolute_url())


def call(ada, team):
    script = Script(ada.user)
    for unstorable in UNSTORABLE:
        for body in ({"question": f"a{unstorable}"}, {"question": "a", unstorable: "a"}):
            assert script.post(f"{team}decisions", body).status_code == 422
    made = script.send(f"{team}decisions", question=AWKWARD, context=AWKWARD, must_haves=[AWKWARD])
    assert made["question"] == LINE
    at, cell = f"/decisions/{made['id']}", {"criterion_id": made["criteria"][0]["id"]}
    script.send(f"{at}/options", name=LINE[:100], description=AWKWARD)
    script.send(f"{at}/options/1/assessment", scores=[cell | {"value": 2, "reason": AWKWARD}])
    script.send(f"{at}/options/1/reasons", is_for=True, text=AWKWARD)
    script.send(f"{at}/options/1/evidence", text=AWKWARD, source=AWKWARD, **cell)
    script.send(f"{at}/comments", text=AWKWARD, option=1)
    for page in ("document", "tree", "compare/1"):
        ada.open(f"{at}/{page}/")
    assert ada.post(f"{at}/options/1/confirm/", {"claims": AWKWARD}).status_code == 204
    assert script.listed(f"{team}records", "title", q=AWKWARD) is not None
    for listed, one in {"decisions": "/decisions", "records": "/records"}.items():
        for each in script.listed(f"{team}{listed}", "id"):
            assert "<x-y>" in json.dumps(script.read(f"{one}/{each}"))


def upload(name, text):
    return SimpleUploadedFile(name, text.encode())
