"""What characters have in every game: a name, sheet text, and attendance."""
