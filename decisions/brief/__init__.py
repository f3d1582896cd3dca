"""Framing: the question, its criteria and its must-haves."""
