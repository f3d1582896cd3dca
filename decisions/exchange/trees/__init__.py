"""Tree files, in the Tree of Thoughts schema."""
