"""Trees in and out, in the Tree-of-Thought workflow schema, where totals run from 0 to 1."""
