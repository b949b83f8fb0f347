"""The write path: one transaction for each command, safe to repeat."""
