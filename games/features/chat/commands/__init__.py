"""The commands for chat."""
