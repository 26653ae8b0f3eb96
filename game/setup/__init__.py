"""This package has the shop as the page gets it, and the host's and the player's choices."""
