"""Seeded random play through the real commands. Each game's module has a `Play`, made from `runner.RandomPlay`.

The suite plays short games. For a long one: `uv run python -m tests.random_play beyond --moves 20000 --seed 7`.
"""
