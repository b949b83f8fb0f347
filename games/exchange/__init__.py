"""What all importers and exporters share. Each kind of file is in the `exchange` of its feature or game."""
