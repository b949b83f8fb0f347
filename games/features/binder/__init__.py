"""The GM's binder: all that is prepared, what goes with each scene, and the GM's notes on it."""
