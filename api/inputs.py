"""A page's form as the input of an operation.

Only JSON's types are checked here. The form keeps the limits, and OpenAPI reads them from it.
"""

from collections.abc import Collection
from datetime import date
from decimal import Decimal
from typing import Any

import pydantic
from django import forms
from django.http import HttpRequest
from ninja.errors import ValidationError

from accounts import refusals

KINDS: dict[type[forms.Field], type] = {
    forms.BooleanField: bool,
    # Before its base class.
    forms.DecimalField: Decimal,
    forms.IntegerField: int,
    forms.DateField: date,
}
BOUNDS = {"max_length": "maxLength", "min_value": "minimum", "max_value": "maximum"}
# How a form asks for a switch that may also be left alone.
SWITCH = {True: "yes", False: "no"}
STRICT = pydantic.ConfigDict(strict=True, extra="forbid")


class Body:
    """`lists` names the fields that a page takes as one item on each line."""

    def __init__(self, form: type[forms.Form], *, lists: Collection[str] = ()) -> None:
        self._form = form
        self._fields = {
            name: field
            for name, field in form.base_fields.items()
            if not isinstance(field, forms.FileField)
        }
        declared: dict[str, Any] = {
            name: _declared(field, is_list=name in lists) for name, field in self._fields.items()
        }
        title = form.__name__.removesuffix("Form")
        self._model = pydantic.create_model(title, __config__=STRICT, **declared)

    @property
    def openapi(self) -> dict[str, Any]:
        content = {"application/json": {"schema": self._model.model_json_schema()}}
        return {"requestBody": {"required": True, "content": content}}

    def cleaned(self, request: HttpRequest) -> dict[str, Any]:
        return refusals.cleaned(self._form(self.read(request)))

    def read(self, request: HttpRequest) -> dict[str, Any]:
        """What a browser would have sent to the form."""
        try:
            given = self._model.model_validate_json(request.body or b"{}")
        except pydantic.ValidationError as error:
            faults = [{"loc": ("body", *e["loc"]), "msg": e["msg"]} for e in error.errors()]
            raise ValidationError(faults) from None
        values = given.model_dump(exclude_none=True)
        return {name: _as_sent(self._fields[name], value) for name, value in values.items()}


def query(form: type[forms.Form]) -> dict[str, Any]:
    """The OpenAPI of a form that reads the query string."""
    fields = Body(form).openapi["requestBody"]["content"]["application/json"]["schema"]
    parameters = [
        {"in": "query", "name": name, "required": form.base_fields[name].required, "schema": field}
        for name, field in fields["properties"].items()
    ]
    return {"parameters": parameters}


def _declared(field: forms.Field, *, is_list: bool) -> tuple[Any, Any]:
    kind: Any = next((KINDS[each] for each in KINDS if isinstance(field, each)), str)
    limits = {key: getattr(field, name, None) for name, key in BOUNDS.items()}
    if is_list:
        kind, limits = list[str], {}
    elif _is_switch(field):
        kind = bool
    elif choices := _choices(field):
        limits["enum"] = choices
    about = pydantic.Field(
        ... if field.required else None,
        description=str(field.label) if field.label else None,
        json_schema_extra={key: value for key, value in limits.items() if value is not None},
    )
    return kind if field.required else kind | None, about


def _as_sent(field: forms.Field, value: Any) -> Any:
    if isinstance(value, list):
        return "\n".join(" ".join(each.splitlines()) for each in value)
    return SWITCH[value] if _is_switch(field) else value


def _choices(field: forms.Field) -> list[str]:
    return [str(value) for value, _ in getattr(field, "choices", ()) if value]


def _is_switch(field: forms.Field) -> bool:
    return set(_choices(field)) == set(SWITCH.values())
