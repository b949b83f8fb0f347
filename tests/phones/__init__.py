"""A short game of each kind in WebKit and in Firefox, at the size of a phone: `pytest tests/phones`."""
