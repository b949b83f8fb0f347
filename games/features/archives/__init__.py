"""A whole campaign as one zip file."""
