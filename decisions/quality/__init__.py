"""The checklist that says whether an ADR will be worth reading."""
