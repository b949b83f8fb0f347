"""Searching the log, the sheets and the notes."""
