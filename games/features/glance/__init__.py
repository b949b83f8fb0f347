"""The campaign at a glance: its timeline, and its luck against chance."""
