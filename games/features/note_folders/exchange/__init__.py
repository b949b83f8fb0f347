"""Reading, importing and writing a folder of notes."""
