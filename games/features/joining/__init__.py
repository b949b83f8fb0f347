"""The ways to get a seat: invites, one-time links, requests to the GM and ready-made campaigns."""
