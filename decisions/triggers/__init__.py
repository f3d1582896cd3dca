"""What brings a recorded decision back for review."""
