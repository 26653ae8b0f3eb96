"""This package turns a product export, or a folder of photos, into teas in shop.toml."""
