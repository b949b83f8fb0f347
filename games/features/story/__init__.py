"""The story so far, as a file to keep or print."""
