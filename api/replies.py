"""What the replies share: their base class, a page of a list, and a file."""

from collections.abc import Callable
from typing import Any, Generic, Self, TypeVar

from django.db.models import QuerySet
from ninja import Schema
from pydantic import BaseModel, ConfigDict, Field, GetJsonSchemaHandler

Item = TypeVar("Item")

USUAL_SIZE, LARGEST_SIZE = 25, 100
LAST_PAGE = 10_000
MARKDOWN = "text/markdown"


class Reply(BaseModel):
    model_config = ConfigDict(from_attributes=True)

    @classmethod
    def of(cls, source: object, /, **worked_out: Any) -> Self:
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


class Page(BaseModel, Generic[Item]):
    items: list[Item]
    next_page: int | None = Field(description="Null on the last page.")


class Paging(Schema):
    page: int = Field(1, ge=1, le=LAST_PAGE)
    size: int = Field(USUAL_SIZE, ge=1, le=LARGEST_SIZE)

    def of(self, rows: QuerySet[Any], written: Callable[[Any], Item]) -> Page[Item]:
        # One row more says whether there is a next page, with no count.
        found = list(rows[(self.page - 1) * self.size : self.page * self.size + 1])
        return self.holding(list(map(written, found[: self.size])), len(found) > self.size)

    def holding(self, items: list[Item], has_next: bool) -> Page[Item]:
        return Page(items=items, next_page=self.page + 1 if has_next else None)


def file(*content_types: str) -> dict[str, Any]:
    """The OpenAPI of an operation that answers with a file."""
    content: dict[str, Any] = {each.partition(";")[0]: {} for each in content_types}
    return {"responses": {200: {"content": content}}}
