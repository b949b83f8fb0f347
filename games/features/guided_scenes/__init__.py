"""Guided scenes: one player learns a game by playing it, with the table as GM."""
