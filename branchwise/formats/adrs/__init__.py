"""Reads folders of architecture decision records, and writes one that other tools read."""
