import os

from formats import graphviz


def test_fontconfig_is_kept_out_of_the_log_and_other_lines_are_not(capfd, monkeypatch):
    def render(source, file_format):
        os.write(2, b'Fontconfig warning: unknown element "reset-dirs"\n{"message": "During"}\n')

    monkeypatch.setattr(graphviz, "_render", render)
    graphviz._load_fonts.__wrapped__()
    os.write(2, b'{"message": "After"}\n')

    assert capfd.readouterr().err == '{"message": "During"}\n{"message": "After"}\n'
