"""Building blocks that know nothing of tables: errors, limits, languages, dice, images and subprocesses."""
