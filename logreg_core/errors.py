"""The one error a user can cause."""


class InputError(ValueError):
    """Bad input, with its cause as data so that a screen can say it in any language.

    >>> error = InputError("too_many_rows", limit=100_000)
    >>> error.cause, error.details
    ('too_many_rows', {'limit': 100000})
    >>> print(error)
    too many rows (limit: 100000)
    """

    def __init__(self, cause: str, **details: object) -> None:
        super().__init__(cause)
        self.cause = cause
        self.details = details

    def __str__(self) -> str:
        facts = ", ".join(f"{name}: {value!r}" for name, value in self.details.items())
        return self.cause.replace("_", " ") + (f" ({facts})" if facts else "")
