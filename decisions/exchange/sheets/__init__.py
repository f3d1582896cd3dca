"""Matrices as spreadsheets and Markdown tables."""
