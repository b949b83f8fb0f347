"""Decks from and to spreadsheets."""
