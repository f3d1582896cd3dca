"""Inputs that once broke a parser, and each of the fuzzer's pieces in a fixed place."""

from contextlib import suppress

import pytest

from benchmarks import _parsers, fuzz
from branchwise.formats import documents
from branchwise.formats.adrs import files, reader
from tests.support.records import madr


@pytest.mark.parametrize("escape", [r"\0", r"\u0000", r"\ud800"])
def test_an_escape_in_front_matter_that_cannot_be_stored_is_dropped(escape):
    text = f'---\ntags: ["da{escape}ta"]\n---\n{madr("Use it")}'
    (entry,) = reader.read(files.from_uploads([("0001-a.md", text.encode())])).entries
    assert entry.tags[0] == "data"


def test_an_emoji_that_is_escaped_as_two_halves_is_one_character_in_yaml():
    assert documents.parse(rb'name: "\ud83d\ude00"', name="a.yaml") == {"name": "😀"}


@pytest.mark.slow
@pytest.mark.parametrize("name", _parsers.PARSERS)
def test_a_parser_reads_or_refuses_a_good_file_with_each_piece_in_its_middle(name):
    read, (sample, *_) = _parsers.PARSERS[name]
    tokens, read_whole = fuzz.TOKEN.findall(sample), 0
    before, after = "".join(tokens[: len(tokens) // 2]), "".join(tokens[len(tokens) // 2 :])
    for piece in ("", *fuzz.PIECES):
        with suppress(*_parsers.REFUSALS):
            read(before + piece + after)
            read_whole += 1
    assert read_whole
