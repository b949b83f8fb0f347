"""The camera of the embedded views, which the GM steers."""
