"""This game's pages in the admin site, and its parts of the shared ones."""

from games.rulesets.tourists.admin import aspects, cast, deck, spreads

__all__ = ["aspects", "cast", "deck", "spreads"]
