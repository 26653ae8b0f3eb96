"""This package holds the editor's state, and the actions that change or export it."""
