"""The rules of Beyond Destination, as values and functions. No Django, and no I/O."""
