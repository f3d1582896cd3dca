import io
import os
import struct
from pathlib import Path

import pytest
from pypdf import PdfReader

from branchwise.formats import dot, graphviz, pictures

COLOUR_EMOJI = Path("/usr/share/fonts/truetype/noto/NotoColorEmoji.ttf")


def height(name, file_format):
    source = f'digraph {{ a [shape=box, fontname="Inter", label={dot.label(name, [])}] }}'
    drawn = pictures.file(source, file_format)
    if file_format == "pdf":
        return PdfReader(io.BytesIO(drawn)).pages[0].mediabox.height
    return struct.unpack(">I", drawn[20:24])[0]


@pytest.mark.parametrize("file_format", ["png", "pdf"])
def test_an_emoji_is_as_high_as_the_text_around_it(file_format):
    if not (COLOUR_EMOJI.exists() or os.environ.get("CI")):
        pytest.skip("It needs `apt-get install fonts-noto-color-emoji`.")
    assert COLOUR_EMOJI.exists()
    assert height("Kafka 🚀", file_format) == pytest.approx(height("Kafka", file_format), rel=0.1)


def test_fontconfig_is_kept_out_of_the_log_and_other_lines_are_not(capfd, monkeypatch):
    def render(source, file_format):
        os.write(2, b'Fontconfig warning: unknown element "reset-dirs"\n{"message": "During"}\n')

    monkeypatch.setattr(graphviz, "_render", render)
    graphviz._load_fonts.__wrapped__()
    os.write(2, b'{"message": "After"}\n')

    assert capfd.readouterr().err == '{"message": "During"}\n{"message": "After"}\n'
