"""This package is `counter.html`, for a shared screen. No other page downloads it."""
