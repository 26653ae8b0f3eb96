"""This package identifies and checks a shop's teas, and makes their page data."""
