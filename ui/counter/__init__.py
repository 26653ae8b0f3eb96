"""`./?counter`, for a shared screen. It is packed apart, so that no other page downloads it."""
