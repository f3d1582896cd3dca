"""Looks through a page or a download for awkward text that has stopped being text."""

import csv
import io
import json
import re
import zipfile
from pathlib import PurePath
from xml.etree import ElementTree

import openpyxl
import yaml
from lxml import html
from markdown_it import MarkdownIt

from branchwise.formats import bidi

# An editor holds what was typed, whole.
IN_A_FIELD = "ancestor::textarea or ancestor::option"
NO_MARKUP_INSIDE = f"{IN_A_FIELD} or ancestor::title or ancestor::svg"
MARKDOWN = "ancestor::*[contains(@class, 'document') or contains(@class, 'written')]"


def faults_of(page):
    yield from (f"an element: {each.tail}" for each in page.xpath("//x-y"))
    for each in page.xpath("//text() | //@*"):
        if re.search("&lt;x-y|<bdi|😀8", each):
            yield f"escaped twice, or evaluated: {each}"
    for each in page.xpath(f"//text()[not({NO_MARKUP_INSIDE} or {MARKDOWN} or ancestor::bdi)]"):
        if bidi.DIRECTED.search(each):
            yield f"not set apart in {each.getparent().tag}: {each}"
    shown = f"(ancestor::bdi or ancestor::text or {MARKDOWN}) and not({IN_A_FIELD})"
    for each in page.xpath(f"//text()[{shown}]"):
        if bidi.OVERRIDE.search(each):
            yield f"an override in {each.getparent().tag}.{each.getparent().get('class')}: {each}"


def check_file(name, content):
    match PurePath(name).suffix[1:]:
        case "svg":
            assert not ElementTree.fromstring(content).findall(".//{*}x-y")
        case "png" | "pdf":
            assert content.startswith((b"\x89PNG", b"%PDF"))
        case "dot":
            assert b"<x-y>" not in content
        case "json" | "yaml" | "yml" as kind:
            assert (json.loads if kind == "json" else yaml.safe_load)(content)
        case "md":
            rendered = MarkdownIt().enable("table").render(content.decode())
            assert not html.fromstring(rendered).xpath("//x-y"), name
        case "csv" | "tsv" as kind:
            lines = io.StringIO(content.decode("utf-8-sig"), newline="")
            rows = csv.reader(lines, delimiter="," if kind == "csv" else "\t")
            assert not [cell for row in rows for cell in row if cell.startswith("=")], name
        case "xlsx":
            cells = [c for row in openpyxl.load_workbook(io.BytesIO(content)).active for c in row]
            assert {c.data_type for c in cells if "<x-y>" in str(c.value)} == {"s"}
        case "zip":
            with zipfile.ZipFile(io.BytesIO(content)) as archive:
                for member in archive.namelist():
                    assert re.fullmatch(r"[\w./\u3041-\u9fff-]+", member, re.ASCII)
                    check_file(member, archive.read(member))
