"""A player's own notes, which stay theirs and downloadable when they lose the seat or the campaign."""
