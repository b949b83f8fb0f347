"""The rules of N-Dimensional Tourists, as values and functions with no I/O."""
