"""The ways to get a seat: invites, one-time links and ready-made campaigns."""
