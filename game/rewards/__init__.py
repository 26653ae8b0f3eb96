"""This package has the offers, the journal of what was earned, and the tickets derived from it."""
