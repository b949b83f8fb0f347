"""The live feed, which sends each change to those who follow a table."""
