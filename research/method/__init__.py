"""How a study proceeds and is judged. Nothing here knows Django."""
