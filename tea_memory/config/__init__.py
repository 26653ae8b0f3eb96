"""shop.toml: the document, the schema, and the checks that make a shop of it."""
