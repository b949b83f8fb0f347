"""The commands for characters."""
