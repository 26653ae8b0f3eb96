"""Reads and edits the shop in a source."""
