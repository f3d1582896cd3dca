"""Proposals, their verdict at the gate, and sign-offs."""
