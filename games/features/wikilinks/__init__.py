"""`[[Links]]` in notes: what they lead to, for each reader, and which notes mention a thing."""
