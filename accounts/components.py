"""The template tags behind every write. templates/components/form.html says how they behave."""

from typing import Any

from django import template
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

register = template.Library()


@register.simple_block_tag(takes_context=True)
def form(
    context: template.Context, content: str, route: str, *arguments: Any, **options: str
) -> SafeString:
    url = route if route.startswith("/") else reverse(route, args=arguments)
    values = {"url": url, "content": content, "csrf_token": context.get("csrf_token"), **options}
    return render_to_string("components/form.html", values)


@register.simple_tag(takes_context=True)
def action(
    context: template.Context,
    label: str,
    route: str,
    *arguments: Any,
    look: str = "",
    **options: str,
) -> SafeString:
    """A form that is only a button."""
    button = format_html('<button class="button {}">{}</button>', look, label)
    return form(context, button, route, *arguments, layout="action", **options)
