"""The recipes of the word packs. data/packs/README.md describes them."""
