"""Keeps every open page of a decision up to date."""
