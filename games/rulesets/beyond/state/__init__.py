"""The state of a table of Beyond Destination, secrets included."""
