"""This package has one module for each thing that the browser provides."""
