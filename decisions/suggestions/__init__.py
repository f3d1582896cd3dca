"""Criteria and must-haves that the model draws from requirements, for a person to accept."""
