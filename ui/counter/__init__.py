"""This package is `./?counter`, for a shared screen. No other page downloads it."""
