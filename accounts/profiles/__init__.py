"""Correcting one's own name and e-mail address."""
