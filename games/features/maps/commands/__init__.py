"""The commands for maps."""
