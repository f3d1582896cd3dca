import re
from typing import Any

from django import forms

from accounts.forms import Text
from formats import documents

LONGEST = 100_000
# Word, PDF and the like open with these.
NOT_PLAIN = (b"PK\x03\x04", b"%PDF", b"\xd0\xcf\x11\xe0", b"{\\rtf")


class RequirementsForm(forms.Form):
    # Not stripped, so that line numbers are those of what was pasted.
    text = Text(
        label="Requirements to read",
        required=False,
        strip=False,
        max_length=LONGEST,
        help_text="Leave it empty to use those of the brief.",
    )
    file = forms.FileField(
        label="Or a text file",
        required=False,
        widget=forms.FileInput({"accept": ".txt,.md,text/*"}),
    )

    def clean_file(self) -> dict[str, str] | None:
        file = self.cleaned_data["file"]
        if not file:
            return None
        content = file.read(4 * LONGEST + 1)
        try:
            text = "\0" if content.startswith(NOT_PLAIN) else documents.decode(content)
        except documents.BadDocument as problem:
            raise forms.ValidationError(f"{file.name}: {problem}.") from None
        if "\0" in text:
            raise forms.ValidationError(f"{file.name} is not plain text. Save it as .txt or .md.")
        if len(text) > LONGEST:
            raise forms.ValidationError(f"{file.name} is over {LONGEST:,} characters.")
        if not text.strip():
            raise forms.ValidationError(f"{file.name} is empty.")
        return {"text": re.sub("\r\n?", "\n", text), "name": file.name}

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if self.errors:
            return data
        if data["file"] and data["text"].strip():
            raise forms.ValidationError("Give either text or a file, and not both.")
        return data["file"] or {"text": data["text"], "name": "Pasted text"}
