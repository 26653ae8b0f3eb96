"""The builder: from a shop's file and pictures to its site. It is never sent to a customer."""

__version__ = "2.0.0"
