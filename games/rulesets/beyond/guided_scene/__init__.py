"""The guided scene: a trope, a reroll, a Hero Point, and a bruise dealt and risked."""
