"""Comments on options and cells, with mentions and concerns."""
