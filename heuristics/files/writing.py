"""Writes a heuristic in Branchwise's own format."""

import re
from typing import Any

import yaml

from heuristics.definition import Definition
from heuristics.files.native import FORMAT

# Outside double quotes, YAML takes these for line breaks and may not give them back.
ODD_BREAKS = re.compile("[\r\x85\u2028\u2029]")


def write(definition: Definition) -> bytes:
    return as_yaml({"format": FORMAT, "heuristic": definition.to_json()}).encode()


def as_yaml(data: Any) -> str:
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=100)


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_text(self, text: str) -> yaml.ScalarNode:
        style = '"' if ODD_BREAKS.search(text) else "|" if "\n" in text else None
        return self.represent_scalar("tag:yaml.org,2002:str", text, style)


_Dumper.add_representer(str, _Dumper.represent_text)
_Dumper.add_multi_representer(dict, _Dumper.represent_dict)
_Dumper.add_multi_representer(list, _Dumper.represent_list)
