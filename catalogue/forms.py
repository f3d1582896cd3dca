from typing import Any

from django import forms

from accounts.forms import Text
from catalogue import files
from formats import documents
from formats.documents import BadDocument

LARGEST = 50_000
EXAMPLE = """\
topic: Office plant watering
type: technology_selection
asks:
  - What should water the office plants?
  - The ferns die over every holiday. What would keep them alive?
criteria:
  Upkeep: How little work is it each week?
options:
  - name: Drip irrigation
    aliases: [Drip line]
    what: A timer lets water through a thin hose to each pot.
    fits: There are many pots near a tap.
    misfits: The pots are often moved.
  - name: A rota
    what: People take turns with a watering can.
must_haves:
  - says:
      - It must work while the office is closed
    cues: [closed, holiday]
    fails: [A rota]
"""


class TopicForm(forms.Form):
    text = Text(label="The topic, in YAML", required=False, strip=False, rows=20)
    file = forms.FileField(
        label="Or a YAML file",
        required=False,
        help_text="If you choose one, it is used instead of the text above.",
        widget=forms.FileInput({"accept": ".yaml,.yml"}),
    )
    version = forms.IntegerField(widget=forms.HiddenInput)

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.fields["text"].widget.attrs |= {"spellcheck": "false", "autocapitalize": "off"}

    def clean(self) -> dict[str, Any]:
        given = self.cleaned_data
        if self.errors:
            return given
        file = given.pop("file")
        try:
            given["text"] = _checked(file.read(LARGEST + 1) if file else given["text"].encode())
        except BadDocument as problem:
            self.add_error("file" if file else "text", f"{problem}.")
        return given


def _checked(content: bytes) -> str:
    if len(content) > LARGEST:
        raise BadDocument("", f"it is over {LARGEST // 1000} kB")
    text = documents.decode(content)
    files.read(text)
    return text
