"""The parts that screens are made of. A key's field follows from its kind."""
