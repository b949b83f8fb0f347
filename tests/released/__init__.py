"""Files that a released NDT wrote, which every later one must open. `python -m tests.released.make` writes them."""
