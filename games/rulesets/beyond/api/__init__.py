"""What Beyond Destination adds to the API, besides its moves."""
