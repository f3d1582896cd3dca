"""Pure functions from a graph and settings to the operations that are missing."""
