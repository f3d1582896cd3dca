"""Scores, must-have checks and the ranking."""
