"""How firmly the leader leads: its margins, its odds, and other weights to try."""
