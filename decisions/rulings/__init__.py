"""The decider's rulings on must-haves that people dispute."""
