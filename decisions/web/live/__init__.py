"""Sockets, and what is pushed through them."""
