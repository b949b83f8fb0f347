"""Ready-made characters, which the GM offers and a player takes."""
