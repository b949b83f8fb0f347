"""The built-in deck: each card's words and picture."""
