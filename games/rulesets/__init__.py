"""Each folder here is one game. Shared code reaches them through games.engine.registry alone."""
