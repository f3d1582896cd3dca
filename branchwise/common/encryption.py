"""Encrypts API keys and webhook addresses, under the secret key that is outside the database."""

import base64

from cryptography.fernet import Fernet, InvalidToken
from django.utils.crypto import salted_hmac


def encrypt(key: str) -> str:
    return _cipher().encrypt(key.encode()).decode() if key else ""


def decrypt(encrypted: str) -> str:
    """Empty if the secret key has changed, so that calls fail until an admin enters it again."""
    try:
        return _cipher().decrypt(encrypted).decode()
    except InvalidToken:
        return ""


def _cipher() -> Fernet:
    secret = salted_hmac("stored keys", "", algorithm="sha256").digest()
    return Fernet(base64.urlsafe_b64encode(secret))
