"""From a product export, or a folder of photos, to the teas in shop.toml."""
