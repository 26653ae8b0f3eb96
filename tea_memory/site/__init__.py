"""This package turns a checked shop into the files of its site."""
