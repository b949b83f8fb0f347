"""What a viewer sees of Beyond Destination."""
