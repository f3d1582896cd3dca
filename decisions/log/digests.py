"""Tells whether a file has changed."""

import hashlib


def of_bytes(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def of_text(text: str) -> str:
    """The same on a checkout that has other line ends."""
    lines = text.lstrip("\ufeff").rstrip().splitlines()
    return of_bytes("\n".join(lines).encode())
