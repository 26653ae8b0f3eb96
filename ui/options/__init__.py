"""The options dialog, with its best results."""
