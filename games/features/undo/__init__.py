"""Undoing a slip."""
