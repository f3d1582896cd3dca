"""How an action says no. The middleware turns each of these into a reply."""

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


def cleaned(form: BaseForm) -> dict[str, Any]:
    if not form.is_valid():
        raise Invalid(form)
    return form.cleaned_data
