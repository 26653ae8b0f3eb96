"""The shop as the page gets it, and what the host and the player choose."""
