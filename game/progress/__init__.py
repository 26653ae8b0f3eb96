"""Bests, tallies and the daily result, and the ledger that a finished game goes into."""
