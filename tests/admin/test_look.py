import re
from pathlib import Path

ROOT = Path(__file__).parents[2]


def colours(path):
    """The light theme's, and the dark one's."""
    blocks = re.findall(r"color-scheme: \w+;([^}]*)", (ROOT / path).read_text())
    return [re.findall(r"--[^;]+", block) for block in blocks]


def test_the_admin_site_has_the_apps_colours_in_both_themes():
    ours = colours("games/static/games/colours.css")
    assert len(ours) == 2
    assert ours == colours("frontend/src/ui/tokens.css")
