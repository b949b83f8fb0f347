"""The guided spreads that every campaign has. Their words are in English, and are translated for each reader."""

from dataclasses import dataclass

from django.utils.translation import gettext_noop

from games.rulesets.tourists.models import SpreadYield


@dataclass(frozen=True)
class Spread:
    name: str
    yields: SpreadYield
    questions: tuple[str, ...]


BUILT_IN_SPREADS = {
    "world": Spread(
        gettext_noop("A world"),
        SpreadYield.SETTING_ASPECTS,
        (
            gettext_noop("What does a visitor notice first?"),
            gettext_noop("Which law of nature works differently here?"),
            gettext_noop("Who is in charge, and by what right?"),
            gettext_noop("What must a visitor never do?"),
            gettext_noop("What is about to change?"),
        ),
    ),
    "place": Spread(
        gettext_noop("A place"),
        SpreadYield.SCENE,
        (
            gettext_noop("What is it like to stand here?"),
            gettext_noop("What do people come here for?"),
            gettext_noop("What is dangerous here?"),
            gettext_noop("What does not belong?"),
        ),
    ),
    "person": Spread(
        gettext_noop("A person"),
        SpreadYield.NPC,
        (
            gettext_noop("How do they seem at first?"),
            gettext_noop("What do they want today?"),
            gettext_noop("What are they good at?"),
            gettext_noop("Where are they weak?"),
        ),
    ),
    "faction": Spread(
        gettext_noop("A faction"),
        SpreadYield.NPC,
        (
            gettext_noop("What holds them together?"),
            gettext_noop("What are they after?"),
            gettext_noop("What can they bring to bear?"),
            gettext_noop("What do they quarrel about?"),
        ),
    ),
    "twist": Spread(
        gettext_noop("A twist"),
        SpreadYield.SCENE_ASPECTS,
        (
            gettext_noop("What was not as it seemed?"),
            gettext_noop("Who gains by it?"),
            gettext_noop("What can no longer wait?"),
        ),
    ),
}
