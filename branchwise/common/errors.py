"""How an action says no. The middleware turns each of these into a reply."""

import zlib
from typing import Any

from django.forms import BaseForm


class Refused(Exception):
    """The action cannot be done as asked. The message says what to do."""


class Invalid(Refused):
    def __init__(self, form: BaseForm) -> None:
        super().__init__("Some of the form needs correcting.")
        self.form = form


class Conflict(Refused):
    """Someone else changed the text that this edit started from."""

    def __init__(self, *, theirs: str, version: int) -> None:
        super().__init__("Someone changed this while you were editing.")
        self.theirs = theirs
        self.version = version


def version_of(text: str) -> int:
    """For a text that is stored with no version of its own. It is never 0."""
    return zlib.crc32(text.encode()) + 1


def require_unchanged(stored: str, version: int | None) -> None:
    """`version` is of the text that an edit started from, or None to replace whatever is there."""
    if version not in (None, version_of(stored)):
        raise Conflict(theirs=stored, version=version_of(stored))


def cleaned(form: BaseForm) -> dict[str, Any]:
    if not form.is_valid():
        raise Invalid(form)
    return form.cleaned_data
