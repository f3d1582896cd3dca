"""Gives Graphviz the shipped font beside the machine's own, so that a bare server draws text."""

import os
import shutil
from functools import cache
from pathlib import Path
from xml.sax.saxutils import escape

from filelock import FileLock

MACHINE_FOLDERS = ("/usr/share/fonts", "/usr/local/share/fonts", "/System/Library/Fonts")
# A colour emoji is a bitmap, which would be drawn at its own size: ten lines high.
NO_COLOUR = (
    "<selectfont><rejectfont><pattern>"
    '<patelt name="color"><bool>true</bool></patelt>'
    "</pattern></rejectfont></selectfont>"
)


@cache
def provide(shipped: Path, folder: Path) -> None:
    """Copies the font to `folder`: fontconfig writes a marker file wherever it finds one."""
    folder.mkdir(parents=True, exist_ok=True)
    configuration = folder / "fonts.conf"
    # The fontconfig inside pygraphviz reads a relative path as the current folder.
    sources = "".join(f"<dir>{escape(str(each))}</dir>" for each in (folder, *MACHINE_FOLDERS))
    cache = f"<cachedir>{escape(str(folder))}</cachedir>"
    text = f"<fontconfig>{sources}{cache}{NO_COLOUR}</fontconfig>"
    with FileLock(folder / "lock"):
        for font in shipped.glob("*.otf"):
            if not (folder / font.name).exists():
                shutil.copy(font, folder)
        if not configuration.exists() or configuration.read_text(encoding="utf-8") != text:
            configuration.write_text(text, encoding="utf-8")
    os.environ["FONTCONFIG_FILE"] = str(configuration)
