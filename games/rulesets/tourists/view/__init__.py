"""What each viewer may see of a table's play. Every secret of this game is kept here."""
