"""Chat, whispers, and dice thrown outside the rules."""
