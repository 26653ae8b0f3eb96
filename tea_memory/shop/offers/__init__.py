"""This package builds, checks and describes a shop's offers."""
