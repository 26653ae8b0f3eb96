"""The parts of the pairs game around its cards."""
