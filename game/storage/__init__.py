"""A player's records."""
