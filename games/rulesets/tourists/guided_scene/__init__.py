"""The guided scene: a Challenge, the GM's Compel, a Trick, and the player's own Compel."""
