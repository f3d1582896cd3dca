"""DOT source as a picture, for the page and for download."""

import hashlib
import re

from django.conf import settings
from django.core.cache import cache
from django.utils.safestring import SafeString, mark_safe

from formats import fonts, graphviz

FORMATS = {
    "svg": "image/svg+xml",
    "png": "image/png",
    "pdf": "application/pdf",
    "dot": "text/vnd.graphviz; charset=utf-8",
}
CACHE_SECONDS = 3600

# Tooltips that would show node ids, and comments that hold them.
NOISE = re.compile(r'<title>[^<]*</title>\n|<!--.*?-->\n| xlink:title="[^"]*"', re.DOTALL)


def file(source: str, file_format: str) -> bytes:
    if file_format == "dot":
        return source.encode()
    fonts.provide(settings.SHIPPED_FONTS, settings.FONT_FOLDER)
    drawn = graphviz.draw(source, file_format)
    if file_format == "svg":
        return drawn.replace(b'font-family="Inter"', b'font-family="Inter, Arial, sans-serif"')
    return drawn


def inline_svg(source: str) -> SafeString:
    key = f"tree:{hashlib.sha256(source.encode()).hexdigest()}"
    svg = cache.get(key)
    if svg is None:
        document = file(source, "svg").decode()
        svg = NOISE.sub("", document[document.index("<svg") :]).replace('xlink:href="/', 'href="/')
        cache.set(key, svg, CACHE_SECONDS)
    # Graphviz escapes the text that `labels.label` gave it as text.
    return mark_safe(svg)
