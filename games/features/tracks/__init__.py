"""Tracks: rows of boxes that the GM ticks during a scene."""
