"""One module for each thing that the browser provides."""
