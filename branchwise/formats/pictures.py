"""DOT source as a picture, for the page and for download."""

import hashlib
import re
import threading
from contextlib import suppress
from weakref import WeakValueDictionary

from django.conf import settings
from django.core.cache import cache
from django.db import connection
from django.utils.safestring import SafeString, mark_safe
from redis import RedisError

from branchwise.formats import dot, graphviz

FORMATS = {
    "svg": "image/svg+xml",
    "png": "image/png",
    "pdf": "application/pdf",
    "dot": "text/vnd.graphviz; charset=utf-8",
}
CACHE_SECONDS = 3600

# Tooltips that would show node ids, and comments that hold them.
NOISE = re.compile(r'<title>[^<]*</title>\n|<!--.*?-->\n| xlink:title="[^"]*"', re.DOTALL)
# Graphviz escapes the quotation marks of a label, so these two match only its own attributes.
COLOUR = re.compile(f'(?<==")({"|".join(dot.TOKENS)})(?=")')
OPTION = re.compile(r'<g id="node(?:-|&#45;)([1-9][0-9]*)"')

# By cache key. After a change, everyone in a room asks for the same drawing at once.
_turns: WeakValueDictionary[str, threading.Semaphore] = WeakValueDictionary()
_finding_turn = threading.Lock()


def file(source: str, file_format: str) -> bytes:
    if file_format == "dot":
        return source.encode()
    graphviz.provide_fonts(settings.SHIPPED_FONTS, settings.FONT_FOLDER)
    _release_connection(source, file_format)
    drawn = graphviz.draw(source, file_format)
    if file_format == "svg":
        return drawn.replace(b'font-family="Inter"', b'font-family="Inter, Arial, sans-serif"')
    return drawn


def inline_svg(source: str) -> SafeString:
    key = f"tree:{hashlib.sha256(source.encode()).hexdigest()}"
    if (svg := _recall(key)) is None:
        _release_connection(source, "svg")
        with _finding_turn:
            turn = _turns.setdefault(key, threading.Semaphore())
        with turn:
            svg = _recall(key) or _draw_and_keep(source, key)
    # Graphviz escapes the text that `dot.escape` gave it as text.
    return mark_safe(svg)


def _recall(key: str) -> str | None:
    with suppress(RedisError):
        return cache.get(key)
    return None


def _draw_and_keep(source: str, key: str) -> str:
    document = file(source, "svg").decode()
    svg = NOISE.sub("", document[document.index("<svg") :]).replace('xlink:href="/', 'href="/')
    svg = COLOUR.sub(lambda found: f"var(--{dot.TOKENS[found[0]]})", svg)
    svg = OPTION.sub(r'\g<0> data-option="\1"', svg)
    with suppress(RedisError):
        cache.set(key, svg, CACHE_SECONDS)
    return svg


def _release_connection(source: str, file_format: str) -> None:
    """Otherwise a few people who wait for a drawing would hold all of the pool."""
    if graphviz.is_slow(source, file_format) and not connection.in_atomic_block:
        connection.close()
