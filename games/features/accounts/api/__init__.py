"""The API for a person's account, and for facts about the server."""
