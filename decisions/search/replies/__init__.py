"""Writes a model's replies into the graph."""
