"""The builder makes a site from a shop's file and pictures. It is never sent to a customer."""

__version__ = "5.0.0"
