"""Writes an ADR in Markdown. Every number in it is computed from the snapshot."""
