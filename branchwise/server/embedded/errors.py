class CannotStart(Exception):
    """The instance cannot run. The message says why, and how to mend it."""


class BadSetting(Exception):
    """An environment variable has a value that cannot work. The message names it."""
