"""This package checks a whole shop, and makes the data that the page gets."""
