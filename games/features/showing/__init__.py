"""Putting a handout before everyone, large."""
