"""Reads the YAML or TOML that opens a file, key by key, so that one fault costs one value."""

import re
import tomllib
from contextlib import suppress
from dataclasses import dataclass

from formats import documents

FENCED = re.compile(r"\s*(---|\+\+\+)[ \t]*\n((?:.*\n){0,300}?)(?:\1|\.\.\.)[ \t]*(?:\n|\Z)")
KEY = re.compile(r"""["']?(\w[\w -]{0,60})["']?[ \t]{0,20}([:=])""")
UNSTORABLE = re.compile("[\x00\ud800-\udfff]")


@dataclass(frozen=True)
class Setting:
    # Empty for a comment.
    key: str
    written: str

    def values(self) -> list[str]:
        """Nothing, where the value is more than a text or a list of texts."""
        found = KEY.match(self.written)
        if not found:
            return []
        rest = self.written[found.end() :]
        value: object = rest.strip().strip("\"'")
        # People write titles with colons and no quotes, which is not YAML but is clear enough.
        with suppress(documents.BadDocument, tomllib.TOMLDecodeError):
            if found[2] == "=":
                value = tomllib.loads(f"value = {rest}")["value"]
            else:
                value = documents.parse(f"value: {rest}".encode(), name="")["value"]
        values = value if isinstance(value, list) else [value]
        if any(isinstance(each, list | dict) for each in values):
            return []
        # An escape in quotes can spell a character that the file itself does not hold.
        texts = [UNSTORABLE.sub("", str(each)) for each in values if each is not None]
        return [" ".join(each.split()) for each in texts]


def split(text: str) -> tuple[list[Setting], str]:
    found = FENCED.match(text)
    lines = found[2].split("\n") if found else []
    said = [line for line in lines if line.strip() and not line.startswith("#")]
    # A rule may open a page too.
    if not found or (said and not KEY.match(said[0])):
        return [], text
    settings: list[Setting] = []
    for line in filter(str.strip, lines):
        key = KEY.match(line)
        if key or not settings or line.startswith("#"):
            settings.append(Setting(key[1].strip() if key else "", line))
        else:
            settings[-1] = Setting(settings[-1].key, f"{settings[-1].written}\n{line}")
    return settings, text[found.end() :]
