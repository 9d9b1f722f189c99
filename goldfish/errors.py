"""The errors that a user can cause and mend."""


class GoldfishError(Exception):
    """Bad input. The text names the cause and is shown as it is, with no traceback."""


class NothingFits(GoldfishError):
    """Even the smallest valid prompt is larger than the budget."""
