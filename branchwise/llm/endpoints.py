"""Which model answers: the environment's if it names one, or else the one an admin chose."""

from dataclasses import dataclass, field, replace
from urllib.parse import urlsplit

from django.conf import settings

from branchwise.common import encryption
from branchwise.llm.messages import ModelRequest
from branchwise.llm.models import ActiveModel, Provider

BUILTIN_CONTEXT_TOKENS = 4096
# A reasoning model's thoughts count against the limit on its reply.
THINKING_TOKENS = 3000


@dataclass(frozen=True)
class Endpoint:
    provider: Provider
    url: str
    model: str
    key: str = field(default="", repr=False)
    # Other models on the same server that may give a second opinion.
    judges: tuple[str, ...] = ()

    @property
    def is_builtin(self) -> bool:
        return self.provider == Provider.BUILTIN

    @property
    def host(self) -> str:
        return urlsplit(self.url).hostname or ""

    @property
    def concurrency(self) -> int:
        # The built-in model uses every core for one call, so a second would only wait.
        usual = 1 if self.is_builtin else settings.LLM_DEFAULT_CONCURRENCY
        return settings.LLM_CONCURRENCY or usual

    @property
    def timeout(self) -> float:
        return 600 if self.is_builtin else settings.LLM_TIMEOUT

    def answering(self, request: ModelRequest) -> "Endpoint":
        return replace(self, model=request.judge, judges=()) if request.judge else self

    def output_limit(self, request: ModelRequest) -> int:
        return request.max_tokens + (0 if self.is_builtin else THINKING_TOKENS)


def builtin(model: str) -> Endpoint:
    return Endpoint(Provider.BUILTIN, settings.OLLAMA_URL and f"{settings.OLLAMA_URL}/v1", model)


def is_set_by_environment() -> bool:
    return bool(settings.LLM_URL)


def active() -> Endpoint | None:
    if is_set_by_environment():
        server = (settings.LLM_URL, settings.LLM_MODEL, settings.LLM_KEY)
        return Endpoint(Provider.OPENAI, *server, tuple(settings.LLM_JUDGES))
    chosen = ActiveModel.objects.first()
    if chosen is None:
        return None
    if chosen.provider == Provider.BUILTIN:
        return builtin(chosen.name)
    key = encryption.decrypt(chosen.encrypted_key)
    return Endpoint(Provider(chosen.provider), chosen.url, chosen.name, key, tuple(chosen.judges))
