import base64
import json

from tests.harness.pictures import picture_file


def beyond_document():
    """A character file with something in every part."""
    ranks = ("CORE", "MAJOR", "MAJOR", "MINOR", "MINOR", "MINOR")
    page = {"storyDate": "Thaw", "title": "Oars", "text": "Rowed all night.\n\nAnd all day.", "clipping": ""}
    lists = {
        kind: [{"name": f"First of {kind}", "note": "A note"}]
        for kind in ("spells", "abilities", "belongings", "knowledge")
    }
    minion = {"style": "MINION", "locked": True, "tropes": [{"text": "Drawn to trouble", "rank": "CORE"}]}
    return {
        "format": "ndt-character",
        "version": 1,
        "game": "BEYOND",
        "name": "Zoë “Wren” Müller",
        "texts": {"age": "older than the moon", "past": "One line.\nAnother."},
        "sheet": {
            "style": "FULL",
            "locked": True,
            "injurySlots": 3,
            "tropes": [{"text": f"Trope {number}", "rank": rank} for number, rank in enumerate(ranks)],
            "earnedTropes": [{"text": "Strong arms", "evidence": "Rowing", "citations": [dict(page)]}],
            **lists,
            "journal": [{**page, "writtenAt": "2025-03-01T19:30:00+00:00"}],
        },
        "portrait": base64.b64encode(picture_file()).decode(),
        "minions": [{"name": "Moth", "sheet": minion}],
    }


def tourists_document():
    aspects = [{"text": "Collects doors", "kind": "PLAIN"}, {"text": "Cannot say goodbye", "kind": "WEAKNESS"}]
    attributes = {"rock": 2, "paper": 3, "blades": 1, "serpent": 4, "unknown": 2}
    return {
        "format": "ndt-character",
        "version": 1,
        "game": "TOURISTS",
        "name": "Iris",
        "texts": {"quest": "Find the way home."},
        "sheet": {"finished": True, "attributes": attributes, "aspects": aspects, "personalCard": "rock-ruler"},
    }


def as_file(document, encoding="utf-8"):
    return json.dumps(document, ensure_ascii=False, indent=2).encode(encoding)
