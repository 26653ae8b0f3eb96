"""This package has bests, tallies, the daily result, the teas met and the counter's top ten."""
