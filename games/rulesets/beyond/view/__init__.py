"""What each viewer may see of a table of Beyond Destination."""
