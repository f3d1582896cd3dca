"""The models that can be built in, best first. All are under the Apache 2.0 licence."""

from dataclasses import dataclass

from django.conf import settings

SMOLLM_FILES = (
    "config.json",
    "merges.txt",
    "model.safetensors",
    "special_tokens_map.json",
    "tokenizer.json",
    "tokenizer_config.json",
    "vocab.json",
)

# Every choice speaks ChatML.
CHAT_TEMPLATE = """\
{{- range .Messages }}<|im_start|>{{ .Role }}
{{ .Content }}<|im_end|>
{{ end }}<|im_start|>assistant
"""
END_OF_TURN = "<|im_end|>"


class CannotInstall(Exception):
    """The message says why, and what to do."""


@dataclass(frozen=True)
class BuiltinModel:
    name: str
    repository: str
    files: tuple[str, ...]

    @property
    def needs_compressing(self) -> bool:
        return "model.safetensors" in self.files


QWEN = BuiltinModel(
    "qwen3-4b-instruct",
    "unsloth/Qwen3-4B-Instruct-2507-GGUF",
    ("Qwen3-4B-Instruct-2507-Q4_K_M.gguf",),
)
SMOLLM = BuiltinModel("smollm2-1.7b-instruct", "HuggingFaceTB/SmolLM2-1.7B-Instruct", SMOLLM_FILES)
# Too small to be of use, but quick enough to try the runtime with.
TINY = BuiltinModel("smollm2-135m-instruct", "HuggingFaceTB/SmolLM2-135M-Instruct", SMOLLM_FILES)
# Asked whether an option meets a condition, these say no to most, whether it does or not.
CANNOT_CHECK = frozenset({SMOLLM.name, TINY.name})


def in_order() -> list[BuiltinModel]:
    if not settings.BUILTIN_MODEL:
        return [QWEN, SMOLLM]
    known = {choice.name: choice for choice in (QWEN, SMOLLM, TINY)}
    if settings.BUILTIN_MODEL not in known:
        raise CannotInstall(f"BRANCHWISE_BUILTIN_MODEL must be one of {', '.join(known)}.")
    return [known[settings.BUILTIN_MODEL]]
