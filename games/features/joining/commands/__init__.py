"""The commands for getting a seat."""
