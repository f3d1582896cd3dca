"""A team's records: how they get in, are found, are amended, and get out again."""
