"""This package has the game of pairs: its rules, deals, saves and computer player."""
