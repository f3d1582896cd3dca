"""Reads and writes file formats. It knows nothing of the product."""
