"""One module for each browser concern. Runs only in the page."""
