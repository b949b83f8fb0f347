"""Reads and writes campaign archives. The manual's page on files describes the format."""
