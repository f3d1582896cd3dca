"""The language model."""

from pathlib import Path

from branchwise.settings.reading import env, folders

LLM_URL: str = env.str("BRANCHWISE_LLM_URL", default="")
LLM_MODEL: str = env.str("BRANCHWISE_LLM_MODEL", default="")
LLM_KEY: str = env.str("BRANCHWISE_LLM_KEY", default="")
LLM_JUDGES = [
    name.strip() for name in env.list("BRANCHWISE_LLM_JUDGES", default=[]) if name.strip()
]
LLM_CONCURRENCY: int = int(env.str("BRANCHWISE_LLM_CONCURRENCY", default="") or 0)
LLM_DEFAULT_CONCURRENCY = 8
LLM_TIMEOUT: float = env.float("BRANCHWISE_LLM_TIMEOUT", default=180)
OLLAMA_URL: str = env.str("BRANCHWISE_OLLAMA_URL", default="")
BUILTIN_MODEL: str = env.str("BRANCHWISE_BUILTIN_MODEL", default="")
MODEL_FOLDER: Path = folders.models
MODEL_HUB: str = env.str("HF_ENDPOINT", default="https://huggingface.co").rstrip("/")
