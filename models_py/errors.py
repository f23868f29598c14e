"""Errors that a user can act on. Their messages name the cause and the remedy."""


class LedgerError(Exception):
    """The base of every error that is meant for the user."""


class StudyError(LedgerError):
    """A study's files or settings cannot be used."""


class ConvergenceError(LedgerError):
    """A fit did not converge within its limit."""
