"""This package has the texts that a player reads, in each language."""
