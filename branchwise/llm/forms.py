"""The forms of the Model page."""

from typing import Any
from urllib.parse import urlsplit

from django import forms
from django.conf import settings

from branchwise.accounts.forms import VersionField
from branchwise.common.fields import LineField
from branchwise.llm.models import Effort, Provider

MOST_JUDGES = 4
LONGEST_NAME = 200


class ServerForm(forms.Form):
    provider = forms.TypedChoiceField(
        label="Kind of server",
        coerce=Provider,
        choices=[
            (Provider.OPENAI, "OpenAI-compatible: OpenAI, Ollama, vLLM, llama.cpp, OpenRouter"),
            (Provider.ANTHROPIC, "Anthropic"),
        ],
    )
    url = LineField(
        label="Address",
        required=False,
        max_length=500,
        placeholder="http://localhost:11434/v1",
        help_text="Leave it empty for OpenAI's or Anthropic's own service.",
    )
    key = forms.RegexField(
        r"^[!-~]*\Z",
        label="API key",
        required=False,
        strip=True,
        max_length=2000,
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
        help_text="Stored encrypted and never shown again. Leave it empty to keep the one that is "
        "stored for this address.",
        error_messages={"invalid": "A key has no spaces or accents. Copy it again."},
    )

    def clean_url(self) -> str:
        url: str = self.cleaned_data["url"].rstrip("/").removesuffix("/chat/completions")
        try:
            parts = urlsplit(url)
            is_sound = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        except ValueError:
            is_sound = False
        if url and (not is_sound or " " in url):
            raise forms.ValidationError("Give an address that starts with http:// or https://.")
        if url and (parts.username or parts.query):
            raise forms.ValidationError("Put the key in its own field, where it is encrypted.")
        return url

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if not self.errors:
            data["url"] = data["url"] or settings.LLM_USUAL_URLS[data["provider"]]
            if data["provider"] == Provider.ANTHROPIC:
                data["url"] = data["url"].removesuffix("/v1")
        return data


class ConnectModelForm(ServerForm):
    model = LineField(
        label="Model name", max_length=LONGEST_NAME, help_text="As the server spells it."
    )
    model.widget.attrs["list"] = "model-names"
    judges = LineField(
        label="Other models there, for a second opinion",
        required=False,
        max_length=1000,
        help_text="Names with commas between. They can score an exploration’s finalists too.",
    )

    effort = forms.ChoiceField(
        label="Thinking effort",
        required=False,
        choices=Effort.choices,
        help_text="For a reasoning model. Less effort is quicker and cheaper.",
    )
    # Its fields make sense only together, so they are not merged with what is stored.
    version = VersionField()

    def clean_judges(self) -> list[str]:
        names = dict.fromkeys(map(str.strip, self.cleaned_data["judges"].split(",")))
        judges = [name for name in names if name not in ("", self.cleaned_data.get("model"))]
        if len(judges) > MOST_JUDGES or any(len(name) > LONGEST_NAME for name in judges):
            raise forms.ValidationError(f"Give the names of {MOST_JUDGES} models at most.")
        return judges
