"""What a decision is made of: its brief, graph, scores, evidence and comments."""
