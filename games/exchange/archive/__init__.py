"""A whole campaign as one zip file. docs/files.md describes the format."""
