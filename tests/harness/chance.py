import random
from collections import deque


class ScriptedChance:
    """Gives what the test scripted, and after that is seeded."""

    def __init__(self, seed=0):
        self.random = random.Random(seed)
        self.dice, self.coins, self.picks = deque(), deque(), deque()

    def will_show(self, *dice):
        self.dice.extend(dice)

    def will_toss(self, *coins):
        self.coins.extend(coins)

    def will_pick(self, *wanted):
        """Each is an option, or a function that recognises one."""
        self.picks.extend(wanted)

    def die(self, sides):
        return self.dice.popleft() if self.dice else self.random.randint(1, sides)

    def coin(self):
        return self.coins.popleft() if self.coins else self.random.random() < 0.5

    def pick(self, options):
        if not self.picks:
            return self.random.choice(options)
        wanted = self.picks.popleft()
        found = [option for option in options if (wanted(option) if callable(wanted) else option == wanted)]
        assert found, f"The script wants {wanted}, which is not there to pick."
        return found[0]
