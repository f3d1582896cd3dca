"""Web, worker and scheduler as processes of their own, on servers that someone else runs."""
