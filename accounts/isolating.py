"""Filters that set a value apart, so that right-to-left text cannot reorder its neighbours.

Use them on all text from people, files and models, but not where markup cannot stand: in an
attribute, a `<textarea>`, an `<option>`, a `<title>` or an `<svg>`.
"""

from collections.abc import Iterable
from datetime import date, time
from decimal import Decimal
from typing import Any

from django import template
from django.utils.html import conditional_escape
from django.utils.safestring import SafeString, mark_safe

from formats import directions

register = template.Library()

# Django writes these in its own way.
LOCALISED = (int, float, Decimal, date, time)


@register.filter
def bdi(value: Any) -> Any:
    if hasattr(value, "__html__") or isinstance(value, LOCALISED):
        return value
    text = str(value)
    if text.isascii() or not directions.DIRECTED.search(text):
        return text
    return mark_safe(directions.html(text))


@register.filter
def bdi_join(values: Iterable[Any] | None, separator: str) -> SafeString:
    escaped = (conditional_escape(bdi(each)) for each in values or ())
    return mark_safe(conditional_escape(separator).join(escaped))
