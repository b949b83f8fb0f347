"""The queries of N-Dimensional Tourists. Its mutations are made from its commands."""
