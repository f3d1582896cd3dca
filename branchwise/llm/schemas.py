"""Builds the JSON schemas of replies, and reads a reply against one."""

import json
import re
from contextlib import suppress
from typing import Any

import jsonschema

from branchwise.llm.messages import Json, UnusableReply

# No length is stated: a server that enforces one cuts the sentence. `max_tokens` bounds it.
TEXT: Json = {"type": "string"}

THINKING = re.compile(r"\A.*</think(?:ing)?>", re.DOTALL)
UNSTORABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff]")
MOST_STARTS = 50


def record(properties: dict[str, Json]) -> Json:
    return {
        "type": "object",
        "properties": properties,
        "required": list(properties),
        "additionalProperties": False,
    }


def several(item: Json, *, fewest: int, most: int) -> Json:
    return {"type": "array", "items": item, "minItems": fewest, "maxItems": most}


def whole_number(lowest: int, highest: int) -> Json:
    return {"type": "integer", "minimum": lowest, "maximum": highest}


def one_of(*words: str) -> Json:
    return {"type": "string", "enum": list(words)}


def read(text: str, schema: Json) -> Json:
    """The JSON object in a reply, which may be fenced, or wrapped in thinking or prose."""
    text = storable(text)
    if not text.strip():
        raise UnusableReply("The model's reply was empty.", text=text)
    validator = jsonschema.Draft202012Validator(schema)
    problem = "it held no JSON object"
    body = text if text.lstrip().startswith("{") else THINKING.sub("", text)
    for position, found in enumerate(_objects(body)):
        data = fitted(found, schema)
        error = jsonschema.exceptions.best_match(validator.iter_errors(data))
        if error is None and not _lacks_a_name(data):
            return data
        if error is None:
            problem = "a name was empty"
        elif position == 0:
            place = ".".join(map(str, error.absolute_path))
            problem = f"{place}: {error.message[-200:]}".removeprefix(": ")
    raise UnusableReply(f"The model's reply was not in the form asked for ({problem}).", text=text)


def storable(text: str) -> str:
    return UNSTORABLE.sub("", text)


def _lacks_a_name(value: Any) -> bool:
    """Not every server takes a pattern or a least length, so the schema cannot demand this."""
    if isinstance(value, dict):
        name = value.get("name")
        is_blank = isinstance(name, str) and not re.search(r"\w", name)
        return is_blank or _lacks_a_name(list(value.values()))
    return isinstance(value, list) and any(map(_lacks_a_name, value))


def _objects(text: str) -> list[Json]:
    # NaN passes every range check, so it is read as a word and fails as one.
    decoder = json.JSONDecoder(strict=False, parse_constant=str)
    objects, end = [], 0
    for brace in list(re.finditer("{", text))[:MOST_STARTS]:
        if brace.start() >= end:
            with suppress(ValueError, RecursionError):
                found, end = decoder.raw_decode(text, brace.start())
                objects.append(found)
    return objects


def fitted(value: Any, schema: Json) -> Any:
    """Drops what was not asked for: other keys, surplus items and control characters."""
    if isinstance(value, str) and "enum" in schema:
        # Anthropic does not promise the case of a choice.
        return {each.casefold(): each for each in schema["enum"]}.get(value.casefold(), value)
    if isinstance(value, dict) and "properties" in schema:
        wanted = schema["properties"]
        return {key: fitted(value[key], wanted[key]) for key in wanted if key in value}
    if isinstance(value, list) and "items" in schema:
        return [fitted(item, schema["items"]) for item in value[: schema["maxItems"]]]
    return storable(value) if isinstance(value, str) else value
