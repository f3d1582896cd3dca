"""Writes replies into the graph. Their shape is already checked, and their size is bounded here."""
