"""Each screen is a function that takes a form and returns a Screen."""
