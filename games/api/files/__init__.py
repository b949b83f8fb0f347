"""What all uploads and downloads share."""
