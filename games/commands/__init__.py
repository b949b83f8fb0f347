"""The moves that every game has."""
