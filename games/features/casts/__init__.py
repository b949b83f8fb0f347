"""The casts of scenes, which the commands of several features add to."""
