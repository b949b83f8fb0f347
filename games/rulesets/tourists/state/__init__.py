"""The state of a table of N-Dimensional Tourists, secrets included."""
