"""The moves of Beyond Destination."""
