"""Recurring architecture questions and their established answers. It knows no decisions."""
