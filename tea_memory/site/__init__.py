"""From a shop to the files of its site."""
