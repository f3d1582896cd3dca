"""The rules and the arithmetic of a decision. Nothing here imports Django."""
