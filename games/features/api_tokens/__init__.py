"""Tokens, with which other programs and embedded views use one seat."""
