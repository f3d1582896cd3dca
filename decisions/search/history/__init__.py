"""Looking back on a search: its summary, its steps, and its replay."""
