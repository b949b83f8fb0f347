"""The map, for the scenes of every game: its entities, its rules, and what each viewer sees of it."""
