"""What the operations share: a page's form as their input, and the shapes of their replies."""

from collections.abc import Callable, Collection
from datetime import date
from decimal import Decimal
from typing import Any, Generic, Self, TypeVar

import pydantic
from django import forms
from django.db.models import QuerySet
from django.http import HttpRequest
from ninja import Schema
from ninja.errors import ValidationError
from pydantic import BaseModel, ConfigDict, Field, GetJsonSchemaHandler

from branchwise.common import errors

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

Item = TypeVar("Item")

USUAL_SIZE, LARGEST_SIZE = 25, 100
LAST_PAGE = 10_000
MARKDOWN = "text/markdown"


# Only JSON's types are checked here. The form keeps the limits, and OpenAPI reads them from it.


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
        return errors.cleaned(self._form(self.read(request)))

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


class Output(BaseModel):
    model_config = ConfigDict(from_attributes=True)

    @classmethod
    def from_object(cls, source: object, /, **worked_out: Any) -> Self:
        """Takes each field that is not given from the attribute of that name."""
        copied = (name for name in cls.model_fields if name not in worked_out)
        return cls(**{name: getattr(source, name) for name in copied}, **worked_out)

    @classmethod
    def __get_pydantic_json_schema__(cls, schema: Any, handler: GetJsonSchemaHandler) -> Any:
        """Writes enums in place. Ninja files them by name, and one `Status` replaces another."""
        written = handler(schema)
        for field in handler.resolve_ref_schema(written)["properties"].values():
            for part in field.get("anyOf", [field]):
                if "$ref" in part and "enum" in (named := handler.resolve_ref_schema(part)):
                    del part["$ref"]
                    part.update(type=named["type"], enum=named["enum"])
        return written


class ListPage(BaseModel, Generic[Item]):
    items: list[Item]
    next_page: int | None = Field(description="Null on the last page.")


class Paging(Schema):
    page: int = Field(1, ge=1, le=LAST_PAGE)
    size: int = Field(USUAL_SIZE, ge=1, le=LARGEST_SIZE)

    def paginate(self, rows: QuerySet[Any], written: Callable[[Any], Item]) -> ListPage[Item]:
        # One row more says whether there is a next page, with no count.
        found = list(rows[(self.page - 1) * self.size : self.page * self.size + 1])
        return self.holding(list(map(written, found[: self.size])), len(found) > self.size)

    def holding(self, items: list[Item], has_next: bool) -> ListPage[Item]:
        return ListPage(items=items, next_page=self.page + 1 if has_next else None)


def file(*content_types: str) -> dict[str, Any]:
    """The OpenAPI of an operation that answers with a file."""
    content: dict[str, Any] = {each.partition(";")[0]: {} for each in content_types}
    return {"responses": {200: {"content": content}}}
