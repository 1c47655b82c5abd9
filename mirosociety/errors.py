"""The two ways in which work stops short, each with a sentence that a user can act on."""


class BadInput(ValueError):
    """What was asked for cannot be done. Nothing has changed."""


class NotFound(BadInput):
    """What was named does not exist, or not for this caller."""


class Forbidden(BadInput):
    """This caller may not do it."""


class Conflict(BadInput):
    """It cannot be done as things stand with the run."""


class TooLarge(BadInput):
    """A file is past its limit of size."""


class TooMany(BadInput):
    """A ration is used up, or there is no room; the same request may succeed later."""


class Halt(Exception):
    """A run cannot go on until the user does something; it pauses and can be resumed."""

    def __init__(self, cause: str, message: str) -> None:
        super().__init__(message)
        self.cause = cause
