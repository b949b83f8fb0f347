"""The admin site. Django finds this package, and each game's `admin`, when it starts."""

from games.admin import campaigns, cast, imports, log, maps, notes, owner, seats, story, tracks, webhooks

__all__ = ["campaigns", "cast", "imports", "log", "maps", "notes", "owner", "seats", "story", "tracks", "webhooks"]
