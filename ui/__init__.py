"""This package draws the game and listens to the player. It runs only in the page."""
