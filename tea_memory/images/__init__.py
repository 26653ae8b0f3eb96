"""What is decided about a picture, and the interface to whatever draws it."""
