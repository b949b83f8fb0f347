"""Characters from and to files."""
