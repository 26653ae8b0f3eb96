"""This package resolves, checks and builds a shop's campaigns."""
