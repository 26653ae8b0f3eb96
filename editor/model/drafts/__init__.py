"""Holds the draft, with Undo, its stored form and its problems."""
