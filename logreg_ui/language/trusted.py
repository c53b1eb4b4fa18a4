"""The mark that tells the app's own words from a user's."""


class Trusted(str):
    """Text that the app wrote itself, and so may be read as Markdown."""
