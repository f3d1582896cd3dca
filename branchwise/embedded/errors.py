class CannotStart(Exception):
    """The instance cannot run. The message says why, and how to mend it."""
