"""A function for each screen. It gets a form and the rest of its route, and returns a Screen."""
