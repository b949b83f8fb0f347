"""The commands for a campaign as a whole."""
