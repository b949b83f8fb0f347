"""Relaying a table's public events to Discord or another service."""
