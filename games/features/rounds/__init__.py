"""Optional rounds: who has acted, and who is next. They never bar a move."""
