"""Offers, the journal of what was earned, what follows from it, and the link between phones."""
