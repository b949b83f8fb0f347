"""Making, naming, archiving, duplicating and deleting campaigns."""
