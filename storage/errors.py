"""The errors that Chartwright raises on purpose. Each message is written for the user."""


class ChartwrightError(Exception):
    """The base of every error below."""


class InputError(ChartwrightError, ValueError):
    """A link, file, recipe, pack or option that cannot be used as given."""


class BudgetError(ChartwrightError):
    """A request that could not be met within its work budget. The message says what was tried."""
