"""How long a brief may be, whether it comes from a form or a file."""

QUESTION = 500
TITLE = 150
CONTEXT = 20_000
REQUIREMENTS = 20_000
MUST_HAVE = 500
MOST_CRITERIA = 30
MOST_MUST_HAVES = 30
