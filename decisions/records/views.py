from django.http import Http404, HttpResponse
from django.utils.http import content_disposition_header
from django.utils.safestring import mark_safe
from markdown_it import MarkdownIt

from accounts import audit
from accounts.rendering import Request
from decisions import pages
from decisions.graph import drawing
from decisions.records import adr, exports

EVENTS_SHOWN = 200
TREE_FORMATS = drawing.FORMATS | exports.EXCHANGE_FORMATS


def record(request: Request, decision_id: int) -> HttpResponse:
    page = pages.Page(request, decision_id)
    written = exports.adr(page.room)
    html = MarkdownIt("commonmark", {"html": False}).enable("table").render(adr.write(written))
    events = audit.history(page.decision)
    context = {
        "adr": written,
        # The page has its own top heading. A wide table scrolls, by keyboard too.
        "adr_html": mark_safe(
            html.replace("h1>", "h2>").replace("<table>", '<table tabindex="0">')
        ),
        "formats": TREE_FORMATS,
        "events": events if "all" in request.GET else events[:EVENTS_SHOWN],
        "has_more_events": "all" not in request.GET and events[EVENTS_SHOWN:].exists(),
    }
    return page.render("record", context)


def adr_file(request: Request, decision_id: int) -> HttpResponse:
    written = exports.adr(pages.Page(request, decision_id).room)
    name = f"{exports.file_stem(written)}.md"
    return _download(adr.write(written).encode(), "text/markdown; charset=utf-8", name)


def tree_file(request: Request, decision_id: int, file_format: str) -> HttpResponse:
    if file_format not in TREE_FORMATS:
        raise Http404
    page = pages.Page(request, decision_id)
    written = exports.adr(page.room)
    if file_format in drawing.FORMATS:
        content = exports.tree(written, file_format)
    else:
        content = exports.exchange_file(page.decision, written, file_format)
    return _download(
        content, TREE_FORMATS[file_format], f"{exports.file_stem(written)}.{file_format}"
    )


def _download(content: bytes, content_type: str, name: str) -> HttpResponse:
    disposition = content_disposition_header(as_attachment=True, filename=name)
    return HttpResponse(content, content_type, headers={"Content-Disposition": disposition})
