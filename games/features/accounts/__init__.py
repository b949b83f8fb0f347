"""People, their passwords, and the server's policy."""
