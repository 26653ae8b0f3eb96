"""This package draws the parts of the pairs game around its cards."""
