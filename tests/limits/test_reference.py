"""docs/reference/limits.md gives the numbers that the code enforces, and that its refusals name."""

import ast
import re
from datetime import timedelta
from importlib import import_module
from operator import attrgetter
from pathlib import Path
from pkgutil import resolve_name

from django.conf import settings

from branchwise.server import middleware, retention

CHECKOUT = Path(__file__).parents[2]
PACKAGES = ("branchwise", "decisions", "heuristics", "research")
UNITS = {"": 1, " kB": 10**3, " MB": 10**6, " GB": 10**9}
IS_LIMIT = re.compile(r"(\w+\.)?(MOST|LARGEST|LONGEST)\w*")


def named(module, names):
    return [f"{module}:{each}" for each in names.split()]


def brief(names):
    return named("decisions.domain.limits", names)


def kept(table):
    return [each.days for each in retention.EXPIRIES if table in each.tables.split()]


def upload(route, page_limit):
    """The middleware and the page itself must name the same size."""
    assert middleware.LARGEST_UPLOADS[route] == resolve_name(page_limit)
    return [page_limit]


def same(sources):
    """Limits that share one number in their row."""
    assert len(set(map(resolve_name, sources))) == 1
    return sources[:1]


# By how each row starts, the numbers in its second cell.
ROWS = {
    "An ADR upload": kept("decisions.Upload"),
    "Receipts": kept("branchwise.Receipt"),
    "Answers from the log": kept("decisions.LogAnswer"),
    "Invitations": kept("accounts.Invitation"),
    "An ended run": kept("runs.Step"),
    "Cached model replies": kept("llm.CachedReply"),
    "Mail and chat": kept("accounts.Delivery"),
    "Notes of": kept("decisions.KnownFile"),
    "Valkey": named("branchwise.server.embedded.servers", "VALKEY_MEMORY"),
    "Its queue": named("branchwise.server.queues", "MOST_MESSAGES"),
    "Each log": named("branchwise.server.embedded.log_files", "LARGEST"),
    "A question": same(brief("QUESTION MUST_HAVE")),
    "Each part": brief("CONTEXT"),
    "An option's name": brief("LONGEST_NAME LONGEST_DESCRIPTION"),
    "A fact": named("decisions.web.forms.compare", "LONGEST_REASON"),
    "A pro": named("decisions.options.reasons", "LONGEST"),
    "A quick proposal's": brief("OPTION_NAME")
    + named("decisions.web.forms.quick", "LONGEST_REASON"),
    "A comment": named("decisions.options.comments", "LONGEST LONGEST_PASSAGE"),
    "A signer's question or": named("decisions.web.forms.approvers", "LONGEST_QUESTION"),
    "A heuristic's condition": named("heuristics.conditions", "LONGEST MOST_NESTED"),
    "Other fields": named("branchwise.common.fields", "LONGEST_LINE LONGEST_TEXT"),
    "A decision": brief("MOST_NODES MOST_CRITERIA MOST_MUST_HAVES")
    + named("decisions.approval.approvers", "MOST"),
    "Its pictures": named("decisions.options.pictures", "MOST LARGEST LARGEST_TOTAL"),
    "Options in a brief": brief("MOST_OPTIONS"),
    "An option": named("decisions.options.reasons", "MOST") + brief("MOST_ON_A_CELL"),
    "Replies in": named("decisions.options.comments", "MOST_REPLIES"),
    "Options ranked": named("decisions.review.rounds", "MOST_COMPARED"),
    "A review": named("decisions.review.meetings", "MOST_ASKED")
    + named("decisions.review.written", "LONGEST")
    + named("decisions.review.meetings", "MOST_ACTIONS"),
    "A quick proposal": named("decisions.approval.quick.actions", "MOST_ASKED")
    + named("decisions.approval.quick.clock", "MOST_DAYS"),
    "A signer's questions": named("decisions.approval.signer_questions", "MOST_EACH"),
    "A record": named("decisions.domain.triggers", "MOST")
    + named("branchwise.formats.adrs.governed", "MOST_PATTERNS")
    + named("branchwise.formats.globs", "LONGEST"),
    "A heuristic": named("heuristics.validation", "MOST_FACTS MOST_RULES LONGEST")
    + named("heuristics.editor.draft", "MOST_ROWS"),
    "A study": named("research.actions.studies", "MOST_SOURCES")
    + named("research.actions.notebook", "MOST_ENTRIES"),
    "A person": named("branchwise.accounts.tokens", "MOST")
    + named("research.actions.checks", "CHECKS.most")
    + named("decisions.log.answers", "QUESTIONS.most"),
    "A team": named("decisions.approval.gates", "MOST")
    + named("branchwise.catalogue.actions", "MOST")
    + named("branchwise.accounts.notifications", "MOST_WEBHOOKS"),
    "Our system": named("decisions.knowledge.statements", "MOST_STORED")
    + named("decisions.knowledge.background", "LONGEST_STATEMENT")
    + named("decisions.knowledge.inventories", "MOST_ZIPS")
    + named("decisions.knowledge.records", "MOST_FROM_EACH_END"),
    "Open decisions": same(
        named("decisions.web.views.home", "DECISIONS_SHOWN")
        + named("decisions.options.threads", "THREADS_ON_A_PAGE")
    ),
    "Comments in": named("decisions.options.threads", "MOST_COMMENTS_SHOWN MOST_REPLIES_SHOWN"),
    "Options to propose": named("decisions.approval.readiness", "MOST_CANDIDATES"),
    "Rows in": named("decisions.exchange.sheets.importer", "MOST_ROWS_SHOWN"),
    "Compare": named("decisions.web.presenters.compare", "MOST_COLUMNS MOST_CELLS"),
    "A decision's history": same(
        named("decisions.web.views.document", "EVENTS_SHOWN")
        + named("decisions.web.views.search", "STEPS_SHOWN")
    ),
    "The log": named("decisions.log.search", "PAGE_SIZE") + named("decisions.log.diagrams", "MOST"),
    "People": named("branchwise.common.paging", "USUAL_SIZE"),
    "Tasks": named("decisions.web.views.home", "TASKS_SHOWN")
    + named("decisions.web.presenters.inbox", "MOST_OF_A_KIND"),
    "API pages": named("branchwise.api.schemas", "USUAL_SIZE LARGEST_SIZE"),
    "A form": [
        settings.DATA_UPLOAD_MAX_MEMORY_SIZE,
        settings.DATA_UPLOAD_MAX_NUMBER_FIELDS,
        settings.DATA_UPLOAD_MAX_NUMBER_FILES,
    ],
    "An upload of ADRs": upload("import_adrs", "decisions.web.views.log_imports:LARGEST"),
    "An upload of sources": [
        middleware.LARGEST_UPLOADS["add_sources"],
        *named("research.forms", "MOST_AT_ONCE"),
        *named("research.sources.extractor", "MOST_BYTES"),
    ],
    "A tree file": upload("import_tree", "branchwise.formats.documents:LARGEST_TREE"),
    "A zip of code": upload("upload_code", "decisions.knowledge.inventories:LARGEST_ZIP"),
    "Any other request": [middleware.LARGEST],
    "A message on": named("branchwise.server.web", "LARGEST_MESSAGE"),
    "Heavy work": named("branchwise.common.processes", "LONGEST_SECONDS"),
    "An MCP call": named("branchwise.api.mcp.tools.records", "MOST_PATHS")
    + named("branchwise.api.mcp.tools.options", "MOST_REASONS")
    + named("branchwise.api.mcp.tools.decisions", "MOST_TRIGGERS"),
    "ADR files": named("branchwise.formats.adrs.files", "LARGEST_FILE LARGEST_TOTAL"),
    "Their pictures": named("branchwise.formats.adrs.pictures", "LARGEST LARGEST_TOTAL"),
    "A spreadsheet": named("branchwise.formats.spreadsheets", "LARGEST")
    + named("branchwise.formats.workbooks", "LARGEST_UNPACKED")
    + named("branchwise.formats.grids", "MOST_CELLS")
    + named("decisions.exchange.sheets.reader", "MOST_OPTIONS"),
    "A file of heuristics": named("heuristics.files.reader", "LARGEST MOST_BLOCKS"),
    "A topic": named("branchwise.catalogue.views", "LARGEST")
    + named("branchwise.catalogue.files", "MOST LONGEST_NAME LONGEST_TEXT"),
    "A source's text": named("research.sources.documents", "MOST_CHARACTERS")
    + named("research.sources.extractor", "MOST_LINES"),
    "A source's markup": named("research.sources.markdown", "MOST_SECONDS")
    + named("research.sources.markup", "MOST_TAGS"),
    "A PDF": named("research.sources.pdf", "MOST_PAGES LARGEST_PAGE MOST_SECONDS"),
    "A Word file": named("research.sources.word", "LARGEST_UNPACKED MOST_TAGS"),
    "A download": named("research.sources.extractor", "MOST_BYTES")
    + named("research.sources.fetch", "MOST_REDIRECTS")
    + named("research.sources.downloads", "MOST_SECONDS"),
    "YAML and JSON": named("branchwise.formats.documents", "DEEPEST MOST_VALUES"),
    "Expanded YAML": named("branchwise.formats.documents", "MOST_GROWTH ALLOWANCE"),
    "Markdown": named("branchwise.formats.markdown", "MOST"),
    "Files in a zip": named("branchwise.formats.adrs.files", "MOST_FILES"),
    "For a team": named("decisions.repositories.connections", "MOST_REPOSITORIES"),
    "A fetch": named("branchwise.common.git.clone", "DEPTH")
    + named("branchwise.common.git.connections", "LARGEST_DOWNLOAD LONGEST_SECONDS")
    + named("branchwise.common.git.clone", "LARGEST_UNPACKED"),
    "Paths": named("branchwise.common.git.clone", "MOST_PATHS"),
    "A file": named("branchwise.common.git.clone", "LARGEST_OBJECT LARGEST_FILE"),
    "A sync": named("decisions.repositories.forges.connections", "LONGEST_SECONDS")
    + named("decisions.repositories.forges.client", "LARGEST_REPLY"),
    "Open pull": named(
        "decisions.repositories.forges.client", "MOST_OPEN MOST_PATHS MOST_COMMENTS"
    ),
    "Records named": named("decisions.repositories.governing", "MOST_RECORDS"),
    "Manifests": named("decisions.domain.system.inventory", "MOST_READ LARGEST"),
    "Files that a study": named("research.sources.code", "MOST_SEARCHED LARGEST"),
}


def number(source):
    value = resolve_name(source) if isinstance(source, str) else source
    return value.days if isinstance(value, timedelta) else value


def test_each_row_has_the_numbers_that_the_code_has():
    text = (CHECKOUT / "docs/reference/limits.md").read_text(encoding="utf-8")
    documented = {}
    for what, cell in re.findall(r"^\| (?!What \|)(.+) \| (.+) \|$", text, re.MULTILINE):
        row = max((each for each in ROWS if what.startswith(each)), key=len, default=what)
        numbers = re.findall(r"(\d+(?:,\d{3})*)( [kMG]B)?", cell)
        documented[row] = [int(each.replace(",", "")) * UNITS[unit] for each, unit in numbers]
    assert documented == {row: list(map(number, sources)) for row, sources in ROWS.items()}


def refusals():
    """Each `Refused(…)` in the source, with the name of its module."""
    for path in (path for each in PACKAGES for path in (CHECKOUT / each).rglob("*.py")):
        source = path.read_text(encoding="utf-8")
        module = ".".join(path.relative_to(CHECKOUT).with_suffix("").parts)
        for node in ast.walk(ast.parse(source)) if "Refused(" in source else ():
            if isinstance(node, ast.Call) and ast.unparse(node.func) == "Refused":
                yield module, node


def test_each_limit_that_a_refusal_names_is_documented():
    """A limit may be imported from elsewhere, so it is known by its name and its value."""
    sources = (each for row in ROWS.values() for each in row if isinstance(each, str))
    documented = {(each.partition(":")[2], resolve_name(each)) for each in sources}
    named = {
        (module, found[0])
        for module, call in refusals()
        for part in ast.walk(call)
        if isinstance(part, ast.FormattedValue)
        and (found := IS_LIMIT.match(ast.unparse(part.value)))
    }
    missing = [
        f"{module}:{name}"
        for module, name in named
        if (name.rpartition(".")[2], attrgetter(name)(import_module(module))) not in documented
    ]
    assert len(named) > 20 and missing == []
