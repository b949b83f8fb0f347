"""Maps, with their tokens and drawings."""
