"""This package reads and edits the text of shop.toml, and explains its syntax errors."""
