"""The matrix in and out of spreadsheets."""
