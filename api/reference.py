"""An OpenAPI schema as a list that a person can read."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

Json = dict[str, Any]
BOUNDS = {"minimum": "from {}", "maximum": "up to {}", "maxLength": "up to {:,} characters"}


@dataclass(frozen=True)
class Input:
    name: str
    is_required: bool
    takes: str
    description: str


@dataclass(frozen=True)
class Operation:
    method: str
    path: str
    summary: str
    description: str
    query: list[Input]
    body: list[Input]

    @property
    def segments(self) -> list[str]:
        """A narrow page breaks the path between them."""
        return self.path.split("/")[1:]


def of(schema: Json, *, root: str) -> dict[str, list[Operation]]:
    """By resource, with paths that start after `root`."""
    resources: dict[str, list[Operation]] = {}
    named = schema["components"]["schemas"]
    for path, methods in schema["paths"].items():
        for method, given in methods.items():
            query = [
                _input(each["name"], _plain(each["schema"], named), each["required"])
                for each in given["parameters"]
                if each["in"] == "query"
            ]
            operation = Operation(
                method.upper(),
                path.removeprefix(root),
                given["summary"],
                given.get("description", ""),
                query,
                list(_body(given, named)),
            )
            resources.setdefault(given["tags"][0], []).append(operation)
    return resources


def _body(operation: Json, named: Json) -> Iterator[Input]:
    for content in operation.get("requestBody", {}).get("content", {}).values():
        required = content["schema"].get("required", ())
        for name, field in content["schema"]["properties"].items():
            yield _input(name, _plain(field, named), name in required)


def _plain(field: Json, named: Json) -> Json:
    """With references followed, and the first of several types."""
    if "$ref" in field:
        return named[field["$ref"].rpartition("/")[2]] | field
    for part in (*field.get("allOf", ()), *field.get("anyOf", ())[:1]):
        field = _plain(part, named) | field
    return field


def _input(name: str, field: Json, is_required: bool) -> Input:
    if "enum" in field:
        takes = [str(each) for each in field["enum"]]
    else:
        kind = "array of strings" if field["type"] == "array" else field["type"]
        bounds = (said.format(field[key]) for key, said in BOUNDS.items() if key in field)
        takes = [field.get("format") or kind, *bounds]
    return Input(name, is_required, ", ".join(takes), field.get("description", ""))
