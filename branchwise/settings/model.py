"""The language model."""

from pathlib import Path

from branchwise.settings.reading import folders, given, listed

LLM_URL = given("BRANCHWISE_LLM_URL")
LLM_MODEL = given("BRANCHWISE_LLM_MODEL")
LLM_KEY = given("BRANCHWISE_LLM_KEY")
LLM_JUDGES = listed("BRANCHWISE_LLM_JUDGES")
LLM_CONCURRENCY = int(given("BRANCHWISE_LLM_CONCURRENCY") or 0)
LLM_DEFAULT_CONCURRENCY = 8
LLM_TIMEOUT = float(given("BRANCHWISE_LLM_TIMEOUT", "180"))
OLLAMA_URL = given("BRANCHWISE_OLLAMA_URL")
BUILTIN_MODEL = given("BRANCHWISE_BUILTIN_MODEL")
MODEL_FOLDER: Path = folders.models
MODEL_HUB = given("HF_ENDPOINT", "https://huggingface.co").rstrip("/")
