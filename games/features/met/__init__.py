"""The players' page of whom and what they have met."""
