"""Which heuristics a decision meets, what they are told, and how well they do."""
