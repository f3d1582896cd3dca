"""The ADR and the files that go with it."""
