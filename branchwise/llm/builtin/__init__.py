"""The model that needs no key: weights from Hugging Face, run by the embedded Ollama."""
