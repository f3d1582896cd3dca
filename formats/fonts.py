"""Gives Graphviz the shipped font beside the machine's own, so that a bare server draws text."""

import os
import shutil
from functools import cache
from pathlib import Path
from xml.sax.saxutils import escape

from filelock import FileLock

MACHINE_FOLDERS = ("/usr/share/fonts", "/usr/local/share/fonts", "/System/Library/Fonts")
# A colour emoji is a bitmap ten lines high. This scales it to the size of the text around it.
SCALE_BITMAPS = """
<match target="font">
  <test name="outline"><bool>false</bool></test>
  <edit name="pixelsizefixupfactor">
    <divide><name target="pattern">pixelsize</name><name target="font">pixelsize</name></divide>
  </edit>
  <edit name="matrix">
    <matrix>
      <name>pixelsizefixupfactor</name><double>0</double>
      <double>0</double><name>pixelsizefixupfactor</name>
    </matrix>
  </edit>
  <edit name="size"><divide><name>size</name><name>pixelsizefixupfactor</name></divide></edit>
</match>
"""


@cache
def provide(shipped: Path, folder: Path) -> None:
    """Copies the font to `folder`: fontconfig writes a marker file wherever it finds one."""
    folder.mkdir(parents=True, exist_ok=True)
    configuration = folder / "fonts.conf"
    # The fontconfig inside pygraphviz reads a relative path as the current folder.
    sources = "".join(f"<dir>{escape(str(each))}</dir>" for each in (folder, *MACHINE_FOLDERS))
    cache = f"<cachedir>{escape(str(folder))}</cachedir>"
    text = f"<fontconfig>{sources}{cache}{SCALE_BITMAPS}</fontconfig>"
    with FileLock(folder / "lock"):
        for font in shipped.glob("*.otf"):
            if not (folder / font.name).exists():
                shutil.copy(font, folder)
        if not configuration.exists() or configuration.read_text(encoding="utf-8") != text:
            configuration.write_text(text, encoding="utf-8")
    os.environ["FONTCONFIG_FILE"] = str(configuration)
