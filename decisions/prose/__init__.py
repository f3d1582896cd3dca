"""The parts of an ADR that people write, with a model's draft to start from."""
