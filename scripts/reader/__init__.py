"""Draws tiles, and trains the networks that read them. data/reader/README.md has the method."""
