from typing import Any

from django import forms

from accounts.forms import Text
from formats import spreadsheets
from formats.grids import tidy

EXAMPLE = "Option\tCost\tSpeed\nWeight\t60\t40\nBuild\t4\t9\nBuy\t8\t6"


class SheetForm(forms.Form):
    # A browser would cut a long paste short without a word. The reader refuses it.
    text = Text(
        label="Paste the cells",
        required=False,
        strip=False,
        max_length=None,
        rows=6,
        placeholder=EXAMPLE,
    )
    file = forms.FileField(
        label="Or choose a CSV, TSV or xlsx file",
        required=False,
        widget=forms.FileInput({"accept": ".csv,.tsv,.txt,.md,.xlsx,.xlsm"}),
    )

    def clean(self) -> dict[str, Any]:
        if self.errors:
            return self.cleaned_data
        file, text = self.cleaned_data["file"], self.cleaned_data["text"]
        if file and text.strip():
            raise forms.ValidationError("Give pasted cells or a file. Reloading clears the file.")
        if file:
            return {"content": file.read(spreadsheets.LARGEST + 1), "name": tidy(file.name)}
        if not text.strip():
            raise forms.ValidationError("Paste some cells, or choose a file.")
        return {"content": text.encode(), "name": "Pasted cells"}
