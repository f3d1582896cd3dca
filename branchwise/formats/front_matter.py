"""Reads the settings that open a file, key by key, so that one fault costs one value."""

import re
import tomllib
from contextlib import suppress
from dataclasses import dataclass, replace

from branchwise.formats import documents

FENCED = re.compile(r"\s*(---|\+\+\+)[ \t]*\n((?:.*\n){0,300}?)(?:\1|\.\.\.)[ \t]*(?:\n|\Z)")
KEY = re.compile(r"""["']?(\w[\w -]{0,60})["']?[ \t]{0,20}([:=])""")
# Lines like a mail's headers, with no fence, as a PEP has them.
HEADERS = re.compile(r"\s*((?:[A-Z][\w-]{0,60}:.*\n(?:[ \t]+\S.*\n){0,100}){2,100})[ \t]*\n")
QUOTED = re.compile(r"""(["'])(.*)\1""", re.DOTALL)
UNSTORABLE = re.compile("[\x00\ud800-\udfff]")


@dataclass(frozen=True)
class Setting:
    # Empty for a comment.
    key: str
    written: str
    # The first one that it stands on, from 1.
    line: int = 0

    def values(self) -> list[str]:
        """Nothing, where the value is more than a text or a list of texts."""
        found = KEY.match(self.written)
        if not found:
            return []
        rest = self.written[found.end() :]
        quoted = QUOTED.fullmatch(rest.strip())
        value: object = quoted[2] if quoted else rest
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
    """Gives the settings, in YAML, TOML or headers, and the text below them."""
    if found := FENCED.match(text):
        lines = found[2].split("\n")
        said = [line for line in lines if line.strip() and not line.startswith("#")]
        is_heading = not lines[0].strip() and found[2].lstrip().startswith("#")
        # A rule may open a page too.
        if not is_heading and (not said or KEY.match(said[0])):
            return _settings(text, *found.span(2)), text[found.end() :]
    elif (found := HEADERS.match(text)) and re.search("(?m)^Title:", found[1]):
        return _settings(text, *found.span(1)), text[found.end() :]
    return [], text


def _settings(text: str, start: int, end: int) -> list[Setting]:
    settings: list[Setting] = []
    for number, line in enumerate(text[start:end].split("\n"), text.count("\n", 0, start) + 1):
        if not line.strip():
            continue
        key = KEY.match(line)
        if key or not settings or line.startswith("#"):
            settings.append(Setting(key[1].strip() if key else "", line, number))
        else:
            settings[-1] = replace(settings[-1], written=f"{settings[-1].written}\n{line}")
    return settings
