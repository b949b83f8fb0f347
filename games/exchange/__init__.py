"""Imports, exports and webhooks."""
