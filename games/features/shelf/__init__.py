"""A person's own characters, and bringing one to a campaign."""
