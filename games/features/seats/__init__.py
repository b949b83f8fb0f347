"""Seats and their roles."""
