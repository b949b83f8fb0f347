"""A folder of Markdown notes, as Obsidian saves them: in, and out again."""
