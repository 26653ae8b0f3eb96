"""The game of pairs: from the rules of one flip up to a session at the table."""
