"""This package declares each key of shop.toml once, with the check for its value."""
