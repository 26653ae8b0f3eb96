"""The Publish screen: a path of three steps, with a file for each."""
