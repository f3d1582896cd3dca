"""Sets each value on a page apart, so that right-to-left text cannot reorder its neighbours.

Any value may hold such text, so the loader adds the filter to all that stand in running text.
"""

import re
from collections.abc import Iterable, Iterator
from datetime import date, time
from decimal import Decimal
from typing import Any

from django import template
from django.template.base import Origin, tag_re
from django.template.loaders import filesystem
from django.utils.html import conditional_escape
from django.utils.safestring import SafeString, mark_safe

from formats import directions

register = template.Library()

# Django writes these in its own way.
LOCALISED = (int, float, Decimal, date, time)
# Where no markup can stand: inside a tag, in these elements, and in the blocks that end up there.
PLAIN = re.compile(
    r"<(textarea|option|title|svg)\b.*?</\1>|<[a-z][^>]*>"
    r"|\{% block (?:title|width|page_attributes) %}.*?\{% endblock %}",
    re.DOTALL,
)


@register.filter
def isolated(value: Any) -> Any:
    if hasattr(value, "__html__") or isinstance(value, LOCALISED):
        return value
    text = str(value)
    if text.isascii() or not directions.DIRECTED.search(text):
        return text
    return mark_safe(directions.html(text))


@register.filter
def join_isolated(values: Iterable[Any] | None, separator: str) -> SafeString:
    escaped = (conditional_escape(isolated(each)) for each in values or ())
    return mark_safe(conditional_escape(separator).join(escaped))


class Loader(filesystem.Loader):
    def get_contents(self, origin: Origin) -> str:
        source = super().get_contents(origin)
        return "".join(_isolating(source)) if origin.name.endswith(".html") else source


def _isolating(source: str) -> Iterator[str]:
    # With each of Django's own tags blanked out, what is left is plain HTML.
    html = tag_re.sub(_blanked, source)
    plain = [range(*each.span()) for each in PLAIN.finditer(html)]
    place = 0
    for part in tag_re.split(source):
        is_running_value = part.startswith("{{") and not any(place in each for each in plain)
        place += len(part)
        if is_running_value:
            yield f"{part[:-2].rstrip().replace('|join:', '|join_isolated:')}|isolated }}}}"
        else:
            yield part


def _blanked(tag: re.Match[str]) -> str:
    return tag[0] if tag[0].startswith(("{% block", "{% endblock")) else " " * len(tag[0])
