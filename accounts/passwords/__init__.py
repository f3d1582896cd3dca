"""Changing a password, and getting a new one by mail or from an admin."""
