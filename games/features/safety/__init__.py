"""Safety tools: the pause, flags, and lines and veils."""
