"""A player's records, and their migrations."""
