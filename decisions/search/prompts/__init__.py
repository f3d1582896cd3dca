"""Turns each operation into a request to the model."""
