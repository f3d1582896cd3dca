"""Fits what a model wrote into the field that holds it."""


def bounded(text: str, longest: int = 1000) -> str:
    """As one line."""
    line = " ".join(text.split())
    return line if len(line) <= longest else line[: longest - 1] + "…"
