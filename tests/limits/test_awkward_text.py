"""Awkward text goes in by every door, and is looked for in all that comes out."""

import csv
import io
import json
import re
import zipfile
from pathlib import PurePath
from urllib.parse import urlsplit
from xml.etree import ElementTree

import openpyxl
import pytest
import yaml
from django.core.files.uploadedfile import SimpleUploadedFile
from lxml import html
from markdown_it import MarkdownIt

from accounts import tasks
from accounts.models import Delivery
from catalogue.forms import EXAMPLE as TOPIC
from decisions.gates import actions as gates
from decisions.models import Decision, Record, Signer
from formats import directions
from research.models import Study
from tests.support import worker
from tests.support.calling import Script
from tests.support.crawling import Crawler, filled, page_of, typed_forms
from tests.support.inboxes import chat_server, mail_server
from tests.support.records import madr
from tests.support.studying import Scribe

# The shortest field takes 30 characters and most take 60, so the worst comes first.
AWKWARD = "=1\"'><x-y>\\N\x01\uffff\u202eאב日😀{{7|add:1}}%s{0}]]>|&amp;`\x1b\x85عر\u2069\r\nBcc: a"
LINE = " ".join(AWKWARD.split())
# A browser escapes a quotation mark in it, and the test client does not.
FILE_NAME = LINE.replace('"', "")
# PostgreSQL stores neither.
UNSTORABLE = "\0\ud800"
UNPRINTABLE = re.compile("[\x01\x1b\u202e\u2069]")
NO_MARKUP_INSIDE = "ancestor::textarea or ancestor::option or ancestor::title or ancestor::svg"
MARKDOWN = "ancestor::*[contains(@class, 'document') or contains(@class, 'written')]"


class Author(Crawler):
    """Types it into the forms that the pages show."""

    def __init__(self, user):
        super().__init__(user)
        self.user = user
        self.faults, self.offered, self.used = [], set(), set()

    def look_at(self, reply):
        page, url = page_of(reply), reply.wsgi_request.get_full_path()
        self.faults += [(url, each) for each in faults_of(page)]
        self.offered |= set(typed_forms(page))
        return page

    def look_around(self, start, within="/"):
        for url, reply in self.crawl(start, within=within):
            assert reply.status_code in (200, 404), url
            if reply["Content-Type"].startswith("text/html"):
                self.look_at(reply)
            else:
                assert reply.get("Content-Disposition", "").isascii()
                check_file(urlsplit(url).path, reply.content)

    def open(self, url):
        reply = self.get(url)
        self.forms = typed_forms(self.look_at(reply))
        self.url = reply.wsgi_request.path
        return self

    def send(self, name, /, **fields):
        form = self.forms[name]
        url = form.action or self.url
        if self.post(url, filled(form, "a\0")).status_code != 422:
            self.faults.append((url, "a NUL is not refused"))
        reply = self.post(url, filled(form, AWKWARD) | fields)
        if reply.status_code not in (200, 204, 302):
            self.faults.append((url, " ".join(reply.text.split())))
        self.used.add(name)
        if reply.text:
            self.look_at(reply)
        return reply

    def send_each(self, *names):
        for name in names:
            self.send(name)

    def confirm(self, name, **fields):
        """An import answers with a preview first."""
        preview = page_of(self.send(name, **fields))
        ticked = {
            each.get("name"): each.get("value", "")
            for each in preview.xpath("//input[@name] | //button[@name]")
        }
        assert "HX-Redirect" in self.send(name, **fields | ticked)


def spoiled(value, schema):
    if isinstance(value, dict):
        return {
            key: each if key == "quotation" else spoiled(each, schema["properties"][key])
            for key, each in value.items()
        }
    if isinstance(value, list):
        return [spoiled(each, schema["items"]) for each in value]
    if "enum" in schema:
        return next(each for each in schema["enum"] if each.startswith(str(value)))
    return f"{value}{UNSTORABLE} {AWKWARD}" if isinstance(value, str) else value


def faults_of(page):
    yield from (f"an element: {each.tail}" for each in page.xpath("//x-y"))
    for each in page.xpath("//text() | //@*"):
        if re.search("&lt;x-y|<bdi|😀8", each):
            yield f"escaped twice, or evaluated: {each}"
    for each in page.xpath(f"//text()[not({NO_MARKUP_INSIDE} or {MARKDOWN} or ancestor::bdi)]"):
        if directions.DIRECTED.search(each):
            yield f"not set apart in {each.getparent().tag}: {each}"
    for each in page.xpath(f"//text()[ancestor::bdi or ancestor::text or {MARKDOWN}]"):
        if directions.OVERRIDE.search(each):
            yield f"an override: {each}"


def check_file(name, content):
    match PurePath(name).suffix[1:]:
        case "svg":
            assert not ElementTree.fromstring(content).findall(".//{*}x-y")
        case "png" | "pdf":
            assert content.startswith((b"\x89PNG", b"%PDF"))
        case "dot":
            assert b"<x-y>" not in content
        case "json" | "yaml" | "yml" as kind:
            assert (json.loads if kind == "json" else yaml.safe_load)(content)
        case "md":
            rendered = MarkdownIt().enable("table").render(content.decode())
            assert not html.fromstring(rendered).xpath("//x-y"), name
        case "csv" | "tsv" as kind:
            lines = io.StringIO(content.decode("utf-8-sig"), newline="")
            rows = csv.reader(lines, delimiter="," if kind == "csv" else "\t")
            assert not [cell for row in rows for cell in row if cell.startswith("=")], name
        case "xlsx":
            cells = [c for row in openpyxl.load_workbook(io.BytesIO(content)).active for c in row]
            assert {c.data_type for c in cells if "<x-y>" in str(c.value)} == {"s"}
        case "zip":
            with zipfile.ZipFile(io.BytesIO(content)) as archive:
                for member in archive.namelist():
                    assert re.fullmatch(r"[\w./-]+", member, re.ASCII)
                    check_file(member, archive.read(member))


@pytest.fixture
def inboxes(settings):
    with mail_server() as mailbox, chat_server() as chat:
        settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
        settings.SENDS_MAIL, settings.EMAIL_HOST = True, "127.0.0.1"
        settings.EMAIL_PORT = mailbox.port
        yield mailbox, chat


@pytest.fixture
def ada(cast, model, inboxes):
    for each in (cast.team, cast.admin, cast.member, cast.stakeholder):
        each.name = f"{LINE} {each.name}"
        each.save()
    usual = model.reply
    model.reply = lambda schema, *more: spoiled(usual(schema, *more), schema)
    author = Author(cast.admin)
    author.open(f"/teams/{cast.team.pk}/notifications/").send("notifications", url=inboxes[1].url)
    return author


def explore(ada, team):
    ada.open(f"{team}new/").send("new_decision", haste="")
    at = Decision.objects.latest("id").get_absolute_url()
    ada.open(f"{at}brief/").send_each("brief", "add_criterion", "suggest")
    ada.send("add_must_have", statement=f"{LINE} too")
    ada.send("edit_criterion", name=f"{LINE[:50]} too")
    ada.open(f"{at}tree/").send_each("add_option", "start_search", "steer_search")
    worker.work()
    ada.open(f"{at}matrix/2/").send("write_combination", others=1)
    ada.send("park")
    ada.open(f"{at}matrix/1/").send_each("edit_details", "edit_option", "write_critique")
    ada.send("add_evidence", url='https://example.com/"><x-y>')
    ada.send("comment", text=f"@{LINE} Max {AWKWARD}", is_concern="on")
    answers = [name for name in ada.forms["assess"].fields if name[-1].isdigit()]
    ada.send("assess", **{name: 10 if "score" in name else "pass" for name in answers})
    ada.open(f"{at}matrix/1/").send("reply")
    cells = io.StringIO()
    csv.writer(cells).writerows([["Option", f"x{LINE[:40]}"], ["Weight", 1], [f"x{LINE}", 9]])
    ada.open(f"{at}matrix/import/").confirm("import_matrix", text=cells.getvalue())
    return at


def review(ada, at):
    ada.post(f"{at}meeting/start/", {})
    ada.post(f"{at}rounds/", {"kind": "pick", "sight": "all", "quorum": 1})
    ada.open(f"{at}review/").send("vote", abstains="")
    ada.post(f"{at}rounds/1/close/", {})
    ada.open(f"{at}matrix/analysis/")
    weights = [name for name in ada.forms["propose_weights"].fields if name.startswith("weight")]
    ada.send("propose_weights", **dict.fromkeys(weights, 1))
    ada.open(f"{at}meeting/steps/outcome/").send_each("add_action", "conclude")
    ada.open(f"{at}record/?option=1").send_each("write_passage", "waive_item")
    ada.send("plan_trigger", threshold=1)
    ada.post(f"{at}record/drafts/1/", {})
    worker.work()


def approve(ada, at):
    ada.open(f"{at}gates/?option=1").send("answer_questions", **{"fact-1-a": "0.9"})
    ada.send("propose", option=1, factors="team")
    ada.look_around(f"{at}gates/", within=f"{at}gates/")
    guest = Author(None)
    guest.faults = ada.faults
    guest.open(f"/sign/{Signer.objects.latest('id').token}/")
    dates = {f"due_on_{row}": "2099-01-01" for row in range(5)}
    guest.send("sign_by_link", **dates)


def keep(ada, at, team):
    ada.open(f"{at}record/").send_each("outcome", "file_under", "add_addendum")
    ada.send("add_trigger", threshold=1, window_days=0)
    trigger = Record.objects.get().triggers.latest("id")
    Script(ada.user).send(f"/triggers/{trigger.pk}/readings", value=5)
    ada.open(f"{at}record/").send("stand_by")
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


def study(ada, cast, team):
    ada.open(f"{team}studies/").send("start_study")
    said = f"Kafka can retain and replay old events {LINE}.\n\nIts log is kept on disk for a week."
    scribe = Scribe(cast, {LINE: said}, question=LINE)
    at = scribe.study.get_absolute_url()
    ada.open(at).send(
        "add_sources",
        urls="",
        uploads=upload("a.html", f"<title>{LINE}</title><p>It is one more page about Kafka.</p>"),
    )
    scribe.brief()
    ada.open(at).send_each("set_scope", "answer_study")
    scribe.go_on(runs_through=True).go_on()
    ada.open(at).send_each("add_conclusion", "tell_study")
    ada.send("add_topic", parts=f"{LINE}, Kafka")
    ada.send(
        "add_finding",
        quotation="Its log is kept on disk for a week.",
        source=scribe.study.sources.earliest("id").pk,
    )
    return at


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
    gates.furnish(cast.team.pk)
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
    seats = dict.fromkeys(["approver", "veto_holder", "escalation", "route_0"], guest)
    ada.send("team_gate", checkpoint="approve", **seats)


def call(ada, team):
    script = Script(ada.user)
    for unstorable in UNSTORABLE:
        for body in ({"question": f"a{unstorable}"}, {"question": "a", unstorable: "a"}):
            assert script.post(f"{team}decisions", body).status_code == 422
    made = script.send(f"{team}decisions", question=AWKWARD, context=AWKWARD, must_haves=[AWKWARD])
    assert made["question"] == LINE
    assert script.listed(f"{team}records", "title", q=AWKWARD) is not None
    for listed, one in {"decisions": "/decisions", "records": "/records"}.items():
        for each in script.listed(f"{team}{listed}", "id"):
            assert "<x-y>" in json.dumps(script.read(f"{one}/{each}"))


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
        "fold",
        "cell",
        "layout",
        "text",
    ]
    study = Study.objects.earliest("id").get_absolute_url()
    pages = [
        f"{team}{each}" for each in ("", "log/", "log/find/", "catalogue/", "catalogue/topic/")
    ]
    pages += [f"{at}{each}" for each in ("tree/", "gates/", "research/", "searches/1/replay/")]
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


def upload(name, text):
    return SimpleUploadedFile(name, text.encode())


def test_awkward_text_stays_text_on_every_page_and_in_every_file_and_message(cast, ada, inboxes):
    team = cast.team.get_absolute_url()
    govern(ada, cast, team)
    at = explore(ada, team)
    study(ada, cast, team)
    review(ada, at)
    ada.look_around(at, within=at)
    ask(ada, at, team)
    approve(ada, at)
    keep(ada, at, team)
    call(ada, team)
    ada.open("/accounts/tokens/").send("tokens")
    ada.look_around(team)
    ada.open("/teams/new/").send("new_team")
    tasks.deliver()

    assert ada.faults == []
    assert len(ada.used) > 40
    mailbox, chat = inboxes
    assert not Delivery.objects.exclude(error="").exists()
    assert any("<x-y>" in each["Subject"] for each in mailbox.mails)
    for mail in mailbox.mails:
        assert (mail.get_content_type(), mail["Bcc"]) == ("text/plain", None)
        assert not UNPRINTABLE.search(mail["Subject"] + mail.get_content())
    assert any("&lt;x-y&gt;" in each for each in chat.texts)
    assert not [each for each in chat.texts if "<" in each or UNPRINTABLE.search(each)]
