"""This package makes the editor's decisions. It is pure, and is tested without a browser."""
