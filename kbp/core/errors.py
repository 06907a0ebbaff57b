"""The errors that users see."""


class KbpError(Exception):
    """A fault that the user can mend. The message names the file or value, and the cause."""


class DocumentError(KbpError):
    """One document cannot be read. A run reports it and goes on."""
