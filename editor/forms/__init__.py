"""This package has the parts that screens are made of. A key's kind decides its field."""
