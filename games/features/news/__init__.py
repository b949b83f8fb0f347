"""What a seat has not read, and what waits for it."""
