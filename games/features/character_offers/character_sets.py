"""The ready-made characters that come with a game: one TOML file for each language."""

import tomllib
from typing import Any

from games.engine.game import Game
from games.models import CharacterOffer


def character_set(game: Game[Any], language: str) -> list[CharacterOffer]:
    """Unsaved offers. They are in English if the game has no file for that language."""
    if game.character_set is None:
        return []
    path = game.character_set / f"{language}.toml"
    characters = tomllib.loads((path if path.is_file() else path.with_stem("en")).read_text(encoding="utf-8"))
    return [CharacterOffer(set_key=key, **character) for key, character in characters.items()]
