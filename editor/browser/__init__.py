"""This package wraps what the browser provides: a canvas, storage, files and the network."""
