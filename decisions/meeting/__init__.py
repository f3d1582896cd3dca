"""The review meeting: its agenda, its outcome and its minutes."""
