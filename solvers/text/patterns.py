"""Pieces of regular expressions that the readers share."""

# Ends a possessive group. Early Python 3.11, such as Debian 12's, keeps the half of a repeat that
# failed (CPython issue 106052); a last branch that always fails makes it step back.
OR_FAIL = "|(?!)"
