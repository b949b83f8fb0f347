"""The moves of N-Dimensional Tourists."""
